// The ClaimSource for answers that are stored in the same records as their games.
#include "io/answers/claim_source.h"
#include "io/answers/replies/reply_reader.h"

namespace nimsum {
namespace {

class OwnAnswers final : public ClaimSource {
 public:
  OwnAnswers(const AnswerStyle& style, std::string_view wildcard)
      : reader_(style), wildcard_(wildcard) {}

  void read(const Batch& batch, std::size_t game, const Question& question, Claim& claim) override {
    reader_.list_replies(batch.answers[game], wildcard_, replies_);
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
  std::string_view wildcard_;
  std::vector<Value> replies_;
  std::size_t read_ = 0;
};

}  // namespace

std::unique_ptr<ClaimSource> from_own_records(const AnswerStyle& style, const FieldPath* answer) {
  return std::make_unique<OwnAnswers>(style,
                                      answer != nullptr ? std::string_view(answer->wildcard) : "");
}

}  // namespace nimsum
