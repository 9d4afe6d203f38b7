// The parts of io's messages that name a command-line flag. They are collected here so that
// readers, writers and graders need to know nothing about the command line.
#pragma once

#include <string>
#include <string_view>

#include "core/base/format.h"

namespace nimsum::hint {

// The layout of text.
inline constexpr std::string_view kGiveLayout = "give --layout";
inline constexpr std::string_view kGiveLayoutWhenStreaming =
    "with --line-buffered, give --layout counted, eof, zero or lines";
inline constexpr std::string_view kCountedEofOrLines = "give --layout counted, eof or lines";
inline constexpr std::string_view kLinesOrEof = "give --layout lines or --layout eof";
inline constexpr std::string_view kLinesMayBeginWithCounts =
    "give --layout eof if that is a count, or --layout lines if it is part of the game";
inline constexpr std::string_view kFirstNumberMayBeCount =
    "--layout eof reads it as a count, --layout lines as it is";
inline constexpr std::string_view kFirstLineMayBeGame =
    "give --layout counted, or --layout lines if it is a game";
inline constexpr std::string_view kFirstLineMayBeCount =
    "give --layout lines, or --layout counted or eof if the first is a count";
inline constexpr std::string_view kMayBeSeveralGames =
    "give --layout eof, or --layout counted or lines if it is not";
inline constexpr std::string_view kZeroMayBeGame = "--layout lines reads it as a game";
inline constexpr std::string_view kZerosMayEndInput =
    "--layout zero makes it an end mark, --layout lines keeps it";
inline constexpr std::string_view kConfirmLines = "--layout lines confirms that";
inline constexpr std::string_view kListsNeedLines = "only --layout lines takes lists";
inline constexpr std::string_view kTryOtherReadings = "; --layout and --record give other readings";
inline constexpr std::string_view kTryLayoutOfSeveralGames =
    "; if there are several, try --layout counted, eof, zero or lines";
inline constexpr std::string_view kTryLayoutWithoutCount =
    "; if the first number does not count the games, try --layout eof, zero or lines";
inline constexpr std::string_view kNotColumnNames = "not as column names for --field";

// The fields of JSON and CSV records.
inline constexpr std::string_view kNamePileColumns = "name the columns with --field piles=A,B";
inline constexpr std::string_view kNamePileMembers = "name the members with --field piles=A,B";
inline constexpr std::string_view kPilesInMembers =
    "--field piles=A,B reads them from a member each";
inline constexpr std::string_view kPilesElsewhere =
    "--field piles=PATH reads them from another field";
inline constexpr std::string_view kHeaderMayBeTitle = "give --from text if this line is a title";
inline constexpr std::string_view kIgnoreGameField =
    "if the field game holds no rule, give --field game=";
inline constexpr std::string_view kLimitInObject =
    "give --field limit=limit.KEY if it holds the game's, and --field limit= if not";
inline constexpr std::string_view kNameKeptColumns =
    "name the columns with --keep A,B, or write JSON";

inline std::string read_or_ignore_field(std::string_view field, std::string_view path) {
  return str::format("if it holds the rule, give --field {0}={1}, and if not, --field {0}=", field,
                     path);
}

inline std::string record_not_used(std::string_view format) {
  return str::format(
      "--record was not used, since {} names its own values; --from text reads lines by the "
      "record, and --field picks other fields",
      format);
}

// Rules and scripts.
inline constexpr std::string_view kMisereFlag = "--misere";
inline constexpr std::string_view kGameFlag = "--game";
inline constexpr std::string_view kRuleNeedsScript = "its rule comes only from --script FILE";
inline constexpr std::string_view kScriptMayNeedMoreSteps =
    "; if it does end, raise --search-limit";
inline constexpr std::string_view kSkipScriptReader =
    "; --from json reads JSON without the script's reader";

// Output.
inline constexpr std::string_view kShowOnlyVerdict = "--show verdict";
inline constexpr std::string_view kTemplatesWithoutMove = "a --win and a --lose that show no move";
inline constexpr std::string_view kMoveSeparatorFlag = "--move-separator";
inline constexpr std::string_view kTableEndFlag = "--upto";

// Files of answers.
inline constexpr std::string_view kNameAnswerColumn = "--answers-field answer=PATH names one";
inline constexpr std::string_view kAnswerIdElsewhere =
    "--answers-field id=PATH reads it from another field";
inline constexpr std::string_view kLabelsOrAnswers =
    "if those are labels, give --answers-field answer=answer, and to grade them, "
    "--answers-field answer=";
inline constexpr std::string_view kPairById = "--join pairs them by id";
inline constexpr std::string_view kJoinNeedsId =
    "--join needs an id in each game; --field id=PATH reads it from another field";
inline constexpr std::string_view kJoinNeedsUniqueIds = "--join cannot tell them apart";
inline constexpr std::string_view kSameTemplates = "--win and --lose are the same text";
inline constexpr std::string_view kGiveDifferentTemplates = "give a --win and a --lose that differ";
inline constexpr std::string_view kAnyOrderFlag = "--any-order";

inline std::string no_replies_to_search(bool by_marks) {
  return str::format(
      "no record has an answer for {} to search; --answers-field answer=PATH names the field with "
      "the replies",
      by_marks ? "--answer-in" : "--move-regex");
}

// Why an answer is unreadable.
inline constexpr std::string_view kNotExact = "it is not exactly one answer, as --exact asks";
inline constexpr std::string_view kUnknownMemberIsNotExact =
    "its object has a member that --exact does not know";
inline constexpr std::string_view kNoMarkedAnswer =
    "it has no answer in the marks that --answer-in names";
inline constexpr std::string_view kMatchesNoTemplate =
    "it matches neither the --win nor the --lose text";
inline constexpr std::string_view kNotDefaultText =
    "it is not like `win 1:3->1` or `lose`; other columns need --show";
inline constexpr std::string_view kNotEnglish =
    "it seems not to be in English; --move-regex reads other languages";

// Strict reading, and the constraints of a validator.
inline constexpr std::string_view kRefusedByStrict = "refused by --strict";
inline constexpr std::string_view kMarkLineEnds = "a / in --record says where lines end";
inline constexpr std::string_view kCountFlag = "--count";
inline constexpr std::string_view kPileCountFlag = "--pile-count";
inline constexpr std::string_view kTotalPilesFlag = "--total-piles";
inline constexpr std::string_view kSizeFlag = "--size";
inline constexpr std::string_view kSetSizeFlag = "--set-size";
inline constexpr std::string_view kLimitFlag = "--limit";

}  // namespace nimsum::hint
