// The ClaimSource for answers that are paired with their games by id.
#include "core/base/format.h"
#include "io/answers/claim_source.h"
#include "io/base/error.h"
#include "io/base/hints.h"
#include "io/base/json_text.h"

namespace nimsum {
namespace {

class JoinedAnswers final : public ClaimSource {
 public:
  explicit JoinedAnswers(Answers& answers) : answers_(answers) {}

  // Looks up the answers for every game, even a bad record, so that none is counted as left over.
  bool start(const Batch& batch) override {
    found_.assign(batch.games(), Entries());
    if (batch.games() > 0) index_ = answers_.index();
    for (std::size_t game = 0; index_ != nullptr && game < batch.games(); ++game) {
      if (!batch.ids[game].empty())
        found_[game] = index_->take(json_text(batch.ids[game], scratch_));
    }
    return true;
  }

  void read(const Batch& /*batch*/, std::size_t game, const Question& question,
            Claim& claim) override {
    if (question.id.empty()) throw GameError(std::string(hint::kJoinNeedsId));
    const std::optional<Entries>& found = found_[game];
    if (!found) {
      throw GameError(str::format("an earlier game has the id {} too, so {}",
                                  quote(json_text(question.id, scratch_)),
                                  hint::kJoinNeedsUniqueIds));
    }
    unread_ = *found;
    has_record_ = false;
    claim.missing = unread_.empty();
    read_next(question, claim);
  }

  bool read_next(const Question& question, Claim& claim) override {
    if (has_record_ && parser_->parse_next(question, claim)) return true;
    if (unread_.empty()) return false;
    if (!parser_) parser_ = answers_.make_parser();
    parser_->parse(answers_.read_again(unread_[0], record_), question, claim);
    unread_ = unread_.subspan(1);
    has_record_ = true;
    return true;
  }

  void confirm() override {
    if (index_ != nullptr) answers_.check_unchanged();
  }

  [[nodiscard]] const Fields* fields() const override {
    return has_record_ ? parser_->fields() : nullptr;
  }

 private:
  using Entries = std::span<const AnswerIndex::Entry>;

  Answers& answers_;
  AnswerIndex* index_ = nullptr;
  std::vector<std::optional<Entries>> found_;  // for each game; nullopt if its id is a duplicate
  Entries unread_;
  std::unique_ptr<AnswerParser> parser_;
  Bytes record_;
  bool has_record_ = false;
  Bytes scratch_;
};

}  // namespace

std::unique_ptr<ClaimSource> joined_by_id(Answers& answers) {
  return std::make_unique<JoinedAnswers>(answers);
}

}  // namespace nimsum
