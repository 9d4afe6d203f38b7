// Words that are known to change nothing: a move or a verdict still counts under them. A word
// belongs here only if it could hardly deny, doubt, quote or put off a statement.
#pragma once

#include <string_view>

namespace nimsum::english {

// clang-format off

// Each also counts with -s and with -ing. A past tense does not, since "I planned to" takes nothing.
inline constexpr std::string_view kPlainStems =
    "accomplish account achieve act add address adjust advance advise affect agree aim align "
    "allow alter alternative analyse analysis analyze announce answer apologize apply approach "
    "arrive assess attack balance base beat begin belong benefit block bouton break bring build "
    "calculate calculation call cancel carry case cause chain change character choice choose "
    "clarify close collapse collect column combine come comment commit compare complete "
    "computation compute computer conclude condition conduct confirm consequence consist "
    "construct contain context continue contribute control convention convert coordinate corner "
    "correspond cover create cycle deal declare decompose decomposition deduce define deliver "
    "demonstrate denote derive describe detail determine develop diagram differ digit direction "
    "discover display dispose distribute do dominate drive edge effect element emphasize employ "
    "enable encode end endgame engineer enjoy enter entry equal equalise equalize equation escape "
    "establish evaluate evaluation examine example exceed execute exercise expand expansion "
    "explain explanation exploit express expression fact factor fall favor feature fill finish "
    "fit fix flip floor focus follow force form formula free function gain game gap generate go "
    "grant greeting grid group guide halve hand handle happen help hint idea identify imitate "
    "imply improve index indicate induction infer initiate insight inspect instruction integer "
    "interpret introduce invariant involve isolate job judge justify keep key kind knock label "
    "land lay layout lead learn lemma let level lift limit list locate lock logic luck maintain "
    "maneuver margin mark match matter mean measure method mimic mirror modify modulus moment nab "
    "need neutralize note notice objective observation observe obtain occur offer open opening "
    "operation opportunity order outcome outline outlook output pair part partner path pattern "
    "peel perform period permit phase picture place plan please pluck point possess power "
    "practice predict prediction prefer prepare present preserve principle problem procedure "
    "proceed process produce progress proof property propose prove provide purpose push puzzle "
    "race range ratio reason rebalance recalculate recall recap receive recheck recommend "
    "recommendation recompute record reflect reflection regain relate rely remark remember render "
    "repair repeat replace represent representation require reset resolve respect respond restore "
    "retain return reveal review round route run satisfy say scenario scoop score seal seize send "
    "sense sequence serve set settle shape shave shift show side signal simplify singleton size "
    "slice snag solution solve solver speak specify split square stage stand start state status "
    "stay step structure subtlety succeed suffice suggest suggestion sum surprise sweep switch "
    "symmetry system table tactic tail take target task technique tell term test theorem theory "
    "think tie tip touch trace track transform translate treat trick turn twin unbalance "
    "understand unit update use value variant verify version view walk want watch way work wrap "
    "write yield ";

inline constexpr std::string_view kPlainWords =
    "able about above absolute accordingly accurate achieved across actual additional adjacent "
    "advanced advantageous affirmative afraid again ah aha ahead aligned alike allowed alone "
    "along already alright alternate always amazing among amongst analytical apologies applicable "
    "applied applies appropriate around assuredly automatic automatically awesome back balanced "
    "base based bash basic basically beatty beautiful before behind below between bitwise bold "
    "both brief briefly broadly calculated called careful carefully carries certainly challenge "
    "cheers chosen classic classical clean cleanest cleanly clear cleared clever closest "
    "coincidentally cold comfortable comfortably common complementary computed conclusive "
    "conclusively concrete concretely confidence confident confidently confirmed consecutive "
    "consistent consistently constant continued convenient conveniently copies copycat corrected "
    "correctly corresponding course critical crucial crucially cumulative decimal decisively deep "
    "definite definitive definitively deliberate demonstrably derived described desired detailed "
    "determined deterministic diagonal diagonally different directly distinct distinctly dominant "
    "done double dr during each easier easiest effective effectively efficient efficiently eights "
    "elegant elementary emptied enough entirety equalized equivalent equivalently especially "
    "essential essentially established even evenly eventual every evidently exact excellent "
    "exclusive expert explained explicit explicitly extremely fairly familiar famous fantastic "
    "fast fastest favor favorable favored favour favourable feasible few fibonacci finally fine "
    "finite firmly firstly flawless flawlessly follow followed formal formally fortunately "
    "forward found fours frankly free full fully fun fundamental fundamentally further general "
    "generally genuine genuinely glad gladly goes going golden gone good great greater greatest "
    "guaranteed guaranteeing handy happily happy heaps hello helpful henceforth her hers herself "
    "hey hi high higher highest highly him himself his honest honestly hooray how however huge "
    "ideal identical identified immediate immediately implies important importantly indexed "
    "inevitable informally initial instant instantly instructive intact interesting interestingly "
    "intuitive intuitively its itself justifies known large later latter leading left legal "
    "legally like literally locked logical logically long lovely lower lowest luckily lucky made "
    "main many math mathbf mathematical mathematically matter max maximal maximum me means merely "
    "min mine minimal minimum mirrored mod more most myself namely narrow natural naturally near "
    "nearby nearest neat neatly necessarily necessary needed new news next nice nicely nim nimber "
    "non nonempty nontrivial notable notably noted now number numbers numerical obtained obvious "
    "officially often oh okay ones ooh open opening optimum original originally ought ours "
    "outright outstanding over overall own paired particular particularly per perfect perfectly "
    "personally phi picked piles plain plainly plus positive powerful practical practically "
    "precise predictably preferred pretty principal priority promptly proper provably proven "
    "provided pure purely quad quick quickest quickly quite reachable readily ready real "
    "reasonable recommended reduced regardless regular relevant reliable reliably remarkably "
    "required respectively rest resultant resulting revised rigorous rigorously rows safe safely "
    "safer safest same satisfies secondly seen sensible short shortest shown sign significant "
    "similarly simple simpler simplest simultaneously single singles slight slim slow smart "
    "smartest smooth so solid solved sound special specific specifically sprague square stacks "
    "standard steadily still straight straightforward strategic strategically strict strictly "
    "strong stronger strongest subsequent subtraction successful such sufficient suitable super "
    "superb surefire sweet swiftly symmetric symmetrical systematic systematically taken "
    "technically text textbf thank thankfully thanks theirs theoretical thereby these things "
    "thorough thoroughly those through throughout tight time times tiny tl together top totally "
    "toward towards tricky trivial trivially true tweedledee tweedledum twos type ultimate "
    "unambiguously unbalanced unbeatable unchanged uncontested undeniably under undoubtedly "
    "unequal uneven uniquely unmatched unpaired unquestionably unsafe unstoppable untouched "
    "updated upon used useful using usual valid verified versus very via viable vital voila vs "
    "welcome what where why wise wisest within wonderful written wythoff xored xoring xors yay "
    "yours yourself zeckendorf zeroes zeros ";

// Common words of other languages in Latin letters. They only sharpen the reason for `unreadable`.
inline constexpr std::string_view kForeignWords =
    "aus da dal das de del dem den der di die du een el erste est gagne gana ganha gewinnt "
    "giocatore haufen het ich il ist je jogador joueur jugador la las le les los nehme nimm pila "
    "pilha premier prends primer primo que quita retire segundo speler spieler tas toma uma und "
    "une van vence vince vom von wint zweite ";

// clang-format on

}  // namespace nimsum::english
