// Answers that stand in the games' own records.
#include "io/answers/claim_source.h"
#include "io/answers/replies/reply_reader.h"

namespace nimsum {
namespace {

class OwnAnswers final : public ClaimSource {
 public:
  OwnAnswers(const AnswerStyle& style, std::string_view each) : reader_(style), each_(each) {}

  void read(const Batch& batch, std::size_t game, const Question& question, Claim& claim) override {
    reader_.list_replies(batch.answers[game], each_, replies_);
    read_ = 0;
    read_next(question, claim);
  }

  bool read_next(const Question& question, Claim& claim) override {
    if (read_ == replies_.size()) return false;
    reader_.read(replies_[read_++], question, claim);
    return true;
  }

 private:
  ReplyReader reader_;
  std::string_view each_;
  std::vector<Value> replies_;
  std::size_t read_ = 0;
};

}  // namespace

std::unique_ptr<ClaimSource> from_own_records(const AnswerStyle& style, const FieldPath* answer) {
  return std::make_unique<OwnAnswers>(style,
                                      answer != nullptr ? std::string_view(answer->wildcard) : "");
}

}  // namespace nimsum
