// Neutral words: a clause that contains them still states its move or verdict. Add a word only if
// it is very unlikely to deny, doubt, quote or postpone a statement.
#pragma once

#include <string_view>

namespace nimsum::english {

// clang-format off

// Each word is also accepted with -s, -ing, -ly, -er and -est. Past tenses are not derived, because
// "I planned to take 2" does not choose a move.
inline constexpr std::string_view kNeutralWords =
    "about above absolute accomplish accordingly account accurate achieve achieved across act actual adapt "
    "additional address adjacent adjust advance advanced advantage advise affect afraid again agree ah ahead aim "
    "align aligned alike allow alone along alright alter alternate alternative among analyse analysis analytical "
    "analyze announce answer apologies apologize applicable applied applies apply approach appropriate arbitrarily "
    "around arrive assess assuredly attack automatic automatically awkward back balance balanced base based bash "
    "basic basically beat beatty been before begin beginning behind belong below benefit bitwise bold bouton break "
    "brief bring broadly build calculate calculated calculation call called cancel cap careful carries carry case "
    "cause cautiously chain challenge challenging change choose chosen claim clarify classic classical clean "
    "cleared clever close collapse collect column combine come comfortable comfortably comment commit common "
    "compare complementary complete component computation compute computed computer conclude conclusive concrete "
    "condition confidence confident confirm confirmed consecutive consequence consist consistent constant "
    "construct contain context continue continued control convenient convention convert coordinate copies copycat "
    "corner correspond count course cover create critical cumulative cycle deal decide decided decimal decisively "
    "declare decompose decomposition deduce deep define definite definitive delay deliberate deliver demonstrably "
    "demonstrate denote derive derived describe described desired detail detailed determine determined "
    "deterministic develop diagonal dictate differ different difficult digit direction directly disadvantage "
    "disadvantageous discover display distinct do dominant dominate done double dr drive during easier easiest "
    "edge effect effective efficient eights elegant elementary emphasize emptied enable end endgame enjoy enter "
    "entirety entry equal equalise equalize equalized equation equivalent escape especially essential establish "
    "established evaluate evaluation even eventual every evidently exact examine example exceed excellent "
    "exclusive execute exercise expand expansion expert explain explained explanation explicit exploit express "
    "expression extremely fact factor fairly fall familiar famous fast favor favorable favored favour favourable "
    "feasible feature fewer fill finally fine finish finite firmly firstly fit fix flawless flexibility flip floor "
    "focus follow followed form formal formula fortunately forward found fours free full fully fun function "
    "fundamental further gain game gap general generate genuine getting glad go golden gone great greeting group "
    "guide halve handle handy happen happily happy hard harder heaps hello help helpful her herself hi high him "
    "himself hint hmm honest huge idea ideal identical identified identify imitate immediate imply important "
    "improve improved increase index indexed indicate induction infer influence initiate initiative insight "
    "inspect instant instruction intact integer interesting interpret introduce intuitive invariant involve "
    "isolate its itself job justifies justify keep kind known label land latter lay layout lead learn let level "
    "like likelihood limit limited list literally locate lock locked logic logical long lovely lowest luck luckily "
    "lucky made main maintain maneuver manipulate many margin mark match math mathbf mathematical matter maximal "
    "maximise maximize mean measure merely method mimic min mine minimal minimize mirror mirrored moderate modify "
    "modulus moment namely narrow natural nearby nearest neat necessarily need needed neutralize new nice nim non "
    "nonempty nontrivial notable notably note noted notice number numerical observation observe obtain obtained "
    "obvious occur offer often oh ones ooh open opening operation opportunity opt opted optimum order original "
    "ought ours outcome outline outlook output over overall own pair paired part particular partner path pattern "
    "peel per perfect perform period permit personally phase phi picked piles plain plan point positive possess "
    "power powerful practical practice precise predict predictably prediction preferred prepare present preserve "
    "pressure pretty prevent principal principle priority problem procedure proceed process produce progress "
    "prolong promptly proof proper property propose prospect provably prove proven provide pure purpose push "
    "puzzle quad quick quite race range ratio reachable react readily ready real reason rebalance recalculate "
    "recall recap receive recheck recommend recommendation recommended recompute record reduced reflect reflection "
    "regain regular relate relevant reliable reliably rely remark remarkably remember render repair repeat replace "
    "represent representation require required reset resolve respect respectively respond rest restore restrict "
    "restricted resultant resulting retain return reveal review rigorous round route rows rule run safe same "
    "satisfies satisfy scenario scoop secondly seen seize send sense sensible sequence serve set settle shape "
    "shift short show shown side significant similarly simple simplify simultaneously single singleton size slice "
    "slight slightly slow smart smooth solid solution solve solved solver sound special specific specifically "
    "specify sprague square stacks stage stall stand standard start status stay steadily step straight "
    "straightforward strategically strict strong structure subsequent subtraction succeed successful suffice "
    "sufficient suggest suggestion suitable sum summand surefire surprise sweep swiftly switch symmetric "
    "symmetrical symmetry system systematic systematically table tactic tail take target task technique term test "
    "text textbf thank thankfully theirs theorem theoretical theory thereby these things think thorough those "
    "through throughout tie tight time tiny tip tl together top totally touch tough toward trace track transform "
    "translate treat tricky trivial turn twin twos type ultimate unambiguously unbalance unbalanced unbeatable "
    "unchanged undeniably under understand undoubtedly unequal uneven unfavorable uniquely unmatched unpaired "
    "unquestionably unsafe unstoppable untouched update updated upon use used useful usual variant verified verify "
    "version versus very via viable view vital vs walk want watch way what where wise wiser within wonderful work "
    "wrap write written wythoff xored xoring xors yield yours yourself zeckendorf zeroes zeros ";

// Common words of other languages that use the Latin alphabet. They are only used to report that an
// unreadable reply is not in English.
inline constexpr std::string_view kForeignWords =
    "aus da dal das de del dem den der di die du een el erste est gagne gana ganha gewinnt "
    "giocatore haufen het ich il ist je jogador joueur jugador la las le les los nehme nimm pila "
    "pilha premier prends primer primo que quita retire segundo speler spieler tas toma uma und "
    "une van vence vince vom von wint zweite ";

// clang-format on

}  // namespace nimsum::english
