#include "io/answers/english/lexicon.h"

#include <cassert>

#include "core/base/format.h"
#include "io/answers/english/neutral_words.h"

namespace nimsum::english {
namespace {

struct WordClass {
  constexpr WordClass(Word word, std::string_view list) : token{word}, members(list) {}
  constexpr WordClass(Word word, std::string_view list, Person person)
      : token{.word = word, .person = person}, members(list) {}
  constexpr WordClass(Word word, std::string_view list, Verdict verdict,
                      Person person = Person::third)
      : token{.word = word, .person = person, .verdict = verdict}, members(list) {}

  Token token;
  std::string_view members;  // comma-separated
};

// The members of each word class. Write contractions in full, possessives without 's, hyphens as
// spaces, and LaTeX commands without the backslash, because the text is looked up in that form.
// clang-format off
constexpr auto kClasses = std::to_array<WordClass>({
  {Word::neutral, "answer by,answer with,can answer,to answer,in other words,mirroring argument,symmetry argument,"
                "pairing argument"},
  {Word::link, "got,will,shall,must,should,do,does,going to,bound to,able to,sure to,certain to,destined to,set to,"
               "in,on,at,here,just,simply,exactly,precisely,always,indeed,already,still,really,truly,clearly,"
               "certainly,definitely,surely,obviously,easily,inevitably,eventually,ultimately,theoretically,"
               "unfortunately,sadly,force,forces,forced,forcing,guarantee,guarantees,guaranteed,guaranteeing,"
               "ensure,ensures,ensuring,secure,secures,securing,assured,sure,certain,easy,dead,any,unique,such,"
               "possible,available,exist,exists,down,away,out,up,my,your,our,sides,make,makes,making,stuck,face,"
               "faces,facing,hold,holds,think,believe,get,gets,way to,number of,current,currently,given,starting,"
               "initial,opening,result,outcome,ok,okay,well,please,lead to,leads to,ends in,end up,ends up,in fact,"
               "a total of,as well,either way,not go wrong,decisive,taken,be removed,are removed,is removed,"
               "be taken,are taken,is taken,for example,for instance,one option,one way,one such,one possible,"
               "right thing,best thing,able,absolutely,anyway,anyways,no choice but,were to,technically,"
               "go on to,goes on to,bad news,can see that,know that,inevitable,unavoidable,would say"},
  {Word::now, "now,right now,right away,this turn,at once,immediately,outright"},
  {Word::is, "is,are,am,be,being"}, {Word::can, "can"},
  {Word::could, "could,like to,would have to,would need to,seem,seems,looks,appears,try,trying"},
  {Word::would, "would"}, {Word::article, "a,an,the"}, {Word::and_also, "and,while,whereas"},
  {Word::so, "so,so that is,therefore,thus,hence,consequently,meaning,means,implies,which means,that means,"
             "this means,means that,which means that,this means that,implies that,meaning that,in conclusion,"
             "as a result"},
  {Word::but, "but,however,though,although,yet,even if,even though,nevertheless,nonetheless"},
  {Word::because, "because,since,as,in case,given that,considering,considering that"},
  {Word::which, "which"}, {Word::instead_of, "instead of,rather than"},
  {Word::in_order_to, "in order to,until,so that,so as to"},
  {Word::unusable_number, "hundred,thousand,million,dozen,half,twice,couple,few,some,several,at most,more,extra,"
                     "at least,up to,more than,fewer than,less than,between"},
  {Word::sign, "xor,oplus,mod,bmod,pmod,modulo,times,cdot,plus,minus,neq,ne,le,leq,ge,geq"},
  {Word::equals, "equals,equiv"},
  {Word::arithmetic, "sum,nimsum,total,multiple,multiples,remainder,binary,bit,bits,difference,grundy,value,values,"
                     "nimber,fibonacci,parity,nonzero,odd,even,divisible"},
  {Word::pile, "pile,heap,row,stack,stair,pile number,heap number,row number"},
  {Word::named_pile, "leftmost pile,left pile,left hand pile,left heap,top row,top pile"},
  {Word::that_pile, "that pile,this pile,that heap,this heap,same pile"},
  {Word::both, "both,both piles,both heaps,each,each pile,each heap,every pile,all piles,the two piles,"
               "the two heaps,all the piles"},
  {Word::largest, "largest,larger,biggest,bigger,big,large,tallest"},
  {Word::smallest, "smallest,smaller,small"},
  {Word::last, "last,final,rightmost,right hand,bottom"},
  {Word::middle, "middle"}, {Word::size, "size,sized"},
  {Word::stones, "stone,stones,object,objects,coin,coins,token,tokens,counter,counters,match,matches,matchstick,"
                 "matchsticks,stick,sticks,item,items,chip,chips,pebble,pebbles,bean,beans,marble,marbles,piece,"
                 "pieces,pin,pins,candy,candies,sweets,cookie,cookies,card,cards,block,blocks,ball,balls,rock,"
                 "rocks,toothpick,toothpicks,apple,apples,unit,units,element,elements,penny,pennies,disc,discs,"
                 "bead,beads"},
  {Word::all, "all,everything,whole,entire,entirely,completely,altogether,the lot,every stone,both stones,"
              "both coins,both objects,both matches,both items"},
  {Word::all_but, "all but,all except,everything but,everything except"},
  {Word::remain, "remain,remains,remaining,left"},
  {Word::limit, "only,maximum take,maximum,minimum,max,most"},
  {Word::take, "take,takes,taking,remove,removes,removing,removal of,subtract,subtracts,subtracting,grab,grabs,"
               "grabbing,pick up,picks up,picking up,pull,draw,take off,taking off,knock off,snag,nab,pluck,lift,"
               "open with,opens with,opening with"},
  {Word::empty, "empty,empties,emptying,clear,clears,clearing,get rid of,gets rid of,getting rid of,wipe,wipe out,"
                "wiping out,eliminate,eliminating,sweep away,zero out"},
  {Word::reduce, "reduce,reduces,reducing,shrink,shrinks,shrinking,cut,cuts,cutting,trim,trimming,lower,lowers,"
                 "lowering,decrease,decreases,decreasing,bring,bringing,change,changing,drop,dropping,knock,"
                 "knocking,shave,shaving"},
  {Word::split, "split,splits,splitting,divide"},
  {Word::put, "put,puts,putting,add,adds,adding,place,places,placing"},
  {Word::choose, "choose,choosing,select,pick,picking,play,plays,playing,go with,going with,go for,start with,"
                 "begin with,respond with,responding with,opt for,settle on,stick with"},
  {Word::leave, "leave,leaves,leaving,move to,moves to,moving to,go to,go down to,play to,aim for,aiming for,"
                "new position,resulting position,target position,position after,piles will be,piles are now,"
                "piles are then,heaps will be,gets you to"},
  {Word::yields, "give,gives,giving,yields,yielding,become,reach,reaches,reaching,resulting in,results in,land on,"
                 "goes,to get,producing,hand,hands,handing"},
  {Word::arrow, "rightarrow,longrightarrow,mapsto,becomes,goes to"},
  {Word::from, "from,out of,off,off of,come off,comes off"},
  {Word::to, "to,into"}, {Word::by, "by"}, {Word::of, "of"}, {Word::with, "with,containing,holding,having"},
  {Word::has, "has,have,contains,possesses"}, {Word::for_whom, "for"}, {Word::against, "against"},
  {Word::mover, "first player,1st player,player one,player 1,starting player,opening player,first mover,starter,"
                "opener,player who moves first,player who goes first,player who starts,player who begins,"
                "player that moves first,player that goes first,player moving first,player going first,"
                "whoever moves first,whoever goes first,whoever starts,going first,moving first,first to play,"
                "first to move,person who starts,the one who moves first,the one who goes first,who moves first,"
                "who goes first"},
  {Word::mover, "i,me,myself", Person::i},
  {Word::mover, "we,us", Person::we},
  {Word::mover, "you,u,looks like you", Person::you},
  {Word::mover, "player to move,side to move,person to move,player on move,player on turn,player about to move,"
                "mover,current player,next player,player who is to move,player who moves next,whose turn it is,"
                "player whose turn it is,whoever turn it is,whoever moves,whoever moves next,whoever is to move,"
                "whoever has to move,the one who has to move,the one who moves,the one to move", Person::by_turn},
  {Word::mover, "alice,player a", Person::by_name},
  {Word::opponent, "opponent,adversary,rival,second player,2nd player,player two,player 2,other player,other side,"
                   "responder,second mover,second to move,player who moves second,player who goes second,"
                   "player moving second,player going second,the one who moves second,the one who goes second,"
                   "who moves second,who goes second,whoever moves second,whoever goes second,going second,"
                   "moving second"},
  {Word::opponent, "they", Person::pronoun},
  {Word::opponent, "them,their", Person::object},
  {Word::opponent, "previous player", Person::by_turn},
  {Word::opponent, "bob,player b", Person::by_name},
  {Word::anybody, "he,she", Person::pronoun},
  {Word::anybody, "player,players,whoever,someone,anyone,nobody,person,agent,agents,agent 1,agent 2"},
  {Word::anybody, "who", Person::relative},
  {Word::it, "it,this,that,the one,this one,that one,doing so"},
  {Word::there, "there"},
  {Word::position, "pair,position,game,state,configuration,situation,spot,setup,board"},
  {Word::move, "move,final move"},
  {Word::move, "my move,action", Person::i},
  {Word::plan, "strategy,reply,response,line,option,choice,decision,first move,opening move,move that,"
               "strategy that"},
  {Word::choices, "moves,first moves,opening moves,options,ways,choices,solutions,any of,any one of,each of these,"
                  "all of these,all of them win,all three work,all three are,all three win,all three moves,"
                  "all four moves,either one,either of,either works,either move,both work,would also work,"
                  "also works,both of these,both moves"},
  {Word::also, "also,too,equally,likewise"},
  {Word::any_pile, "any pile,any heap,any row,any one pile,any one heap,any of the piles,any single pile,"
                   "any of the heaps,any of the three piles,any of the three heaps,either pile"},
  {Word::any_move, "any move,every move,all moves,each move,every legal move,any legal move,all legal moves,"
                   "every option,all options,every possible move,every opening,every opening move"},
  {Word::other_move, "other,else,another,otherwise"},
  {Word::outcome, "win,won,victory,victorious,prevail,winnable,n position", Verdict::win},
  {Word::outcome, "lose,lost,loss,defeat,doomed,beaten,toast,hopeless,unwinnable,resign,concede,p position,"
                  "no good opening,no good move,no good moves", Verdict::lose},
  {Word::outcome, "my win,my victory", Verdict::win, Person::i},
  {Word::outcome, "you got me,have got me,have beaten me", Verdict::lose, Person::i},
  {Word::outcome_verb, "wins,prevails", Verdict::win},
  {Word::outcome_verb, "loses", Verdict::lose},
  {Word::outcome_adjective, "winning,hot", Verdict::win},
  {Word::outcome_adjective, "losing,cold", Verdict::lose},
  {Word::outcome_role, "winner,favors,favours,winning player,game goes to,game belongs to,"
                       "win goes to", Verdict::win},
  {Word::outcome_role, "loser,losing player", Verdict::lose},
  {Word::negation, "not,never,cannot,unable to,impossible,neither,nor,avoid,avoids,avoiding,fail to,fails to,lacks,"
                   "without,anything but,by no means,in no way,no longer"},
  {Word::no, "no,nope"}, {Word::none, "none,nothing"},
  {Word::condition, "if,when,whenever,assuming,provided,once,iff,as long as,had,imagine"},
  {Word::unless, "unless"},
  {Word::errs, "errs,blunders,slips,slips up,makes a mistake,make a mistake,makes an error,misplays"},
  {Word::whatever, "whatever,whichever,no matter,regardless"},
  {Word::inquiry, "whether,how,why,find,finding,determine,check,checking,see,look for,looking for,search,"
                  "figure out,work out,know,tell"},
  {Word::reported, "beginner,novice,people,used to,wrote,writes,said,says,say,might say,suggested,suggests,"
                   "claim that,claims,claimed,thought,tried,consider,considered,candidate,candidates,let us test,"
                   "let test,testing,tempting,tempted,naive,greedy,took,removed,suppose,supposing,idea of,saying,"
                   "was about to,it takes,am considering,wants,telling,tells,picture,as though,before my move,"
                   "as if,previous,last time,i lost,at first,initially,earlier,expect,instinct,were,allegedly,"
                   "supposedly,hypothetically,dreams"},
  {Word::hedge, "maybe,perhaps,probably,possibly,might,may,guess,unsure,uncertain,not sure,not certain,depends,"
                "likely,unlikely,no idea,doubt,hard to say,not know,potentially,hardly,nearly"},
  {Word::wish, "want,need to,needs to,aim to,aiming to,hope,hoping,hopefully,chance,chances,odds,wait for,wait to,"
               "wait and"},
  {Word::rule, "positions,a position,any position,every position,goal,objective,aim,key,idea,plan,trick,generally,"
               "in general,usually,normally"},
  {Word::normal_play, "normal,ordinary"}, {Word::misere_play, "misere,mis\u00E8re"},
  {Word::well_played, "optimally,perfectly,correctly,properly,optimal play,perfect play,best play,correct play,"
                      "play well,plays well,against perfect play,against best play,against optimal play,"
                      "against correct play,against any defense,against a perfect opponent,go first,goes first,"
                      "move first,moves first"},
  {Word::then, "then,next,after,mirror,mirroring,copy,best response,best reply"},
  {Word::later, "later,shortly,afterwards,afterward,thereafter,subsequently,from there,from then on,next turn,"
                "next round,following turn,each turn,every turn,next time,until later,turn after,minutes,seconds,"
                "follow up"},
  {Word::or_else, "or,alternatively,either"},
  {Word::correction, "wait,oops,correction,instead,hold on,hang on,scratch that,on second thought,"
                     "on second thoughts,never mind,i mean,i meant,make that,miscounted,miscalculated,"
                     "take that back,take it back,reconsider,misread,revised,corrected,changed my mind,"
                     "change my mind,redo,ignore that,ignore the above,kidding,joking,or so"},
  {Word::actually, "actually,sorry,rather"},
  {Word::rejection, "fails,fail,false,untrue,mistaken,spoils,wrong,incorrect,mistake,blunder,error,bad,worse,worst,"
                    "illegal,invalid,is a trap,into a trap,dead end,opponent the game,opponent the win,"
                    "opponent the advantage,opponent has the advantage,rule out,ruled out,ruling out,is out,typo,"
                    "retract,withdraw,disregard,nonsense,regret,reject,rejected,refuted,flawed,misprint"},
  {Word::approval, "safe,wise,smart,strong,strategic,advantageous,beneficial,ideal,effective,fine,crucial,"
                   "necessary,reasonable,best,better,safer,safest,strongest,prefer,what i want,optimal,correct,"
                   "right,good,work,works,recommend,suggest,advise,agree,true,valid,legal,allowed,enough,help"},
  {Word::yes, "yes,yep,yeah"}, {Word::answer, "answer,final answer"},
  {Word::summary, "verdict,conclusion,summary,short answer,bottom line"},
  {Word::mark, "boxed,fbox"},
  {Word::amount, "amount,quantity,stones removed,stones taken"},
});

constexpr std::string_view kCardinals =
    "zero,one,two,three,four,five,six,seven,eight,nine,ten,eleven,twelve,thirteen,fourteen,fifteen,sixteen,"
    "seventeen,eighteen,nineteen";
constexpr std::string_view kOnes = "singleton,single,a single,one single,lone";
constexpr std::string_view kTens = "twenty,thirty,forty,fifty,sixty,seventy,eighty,ninety";
constexpr std::string_view kOrdinals =
    "first,second,third,fourth,fifth,sixth,seventh,eighth,ninth,tenth";
// clang-format on

}  // namespace

const Lexicon& Lexicon::get() {
  static const Lexicon lexicon;
  return lexicon;
}

Lexicon::Lexicon() {
  const auto add_series = [this](Token token, std::string_view list, Pile step) {
    for (const std::string_view text : split_words(list, ",")) {
      const std::string_view first = text.substr(0, text.find(' '));
      token.gerund = first.ends_with("ing") && first != "bring";
      add(text, token);
      token.number += step;
    }
  };
  for (const auto& [token, members] : kClasses) add_series(token, members, 0);
  add_series({.word = Word::number, .number = 0}, kCardinals, 1);
  const std::vector<std::string_view> cardinals = split_words(kCardinals, ",");
  add_series({.word = Word::number, .number = 1}, kOnes, 0);
  for (Pile tens = 20; const std::string_view word : split_words(kTens, ",")) {
    add(word, {.word = Word::number, .number = tens});
    for (const std::string_view ones : std::span(cardinals).subspan(1, 9))
      add(str::format("{} {}", word, ones), {.word = Word::number, .number = ++tens});
    ++tens;
  }
  for (const char* word : {"step", "case", "option"}) {
    for (int digit = 1; digit <= 9; ++digit)
      add(str::format("{} {}", word, digit), {Word::heading});
  }
  add_series({.word = Word::ordinal, .number = 1}, kOrdinals, 1);
  const auto add_if_new = [this](std::string_view text, Word word) {
    if (look_up(spelling_of(text)).word == Word::unknown && text.size() <= kLongestWord)
      add(text, {word});
  };
  for (const std::string_view stem : split_words(kNeutralWords, " ")) {
    const std::string bare(stem.substr(0, stem.size() - (stem.ends_with('e') ? 1 : 0)));
    for (const char* ending : {"", "s", "ly"})
      add_if_new(std::string(stem) + ending, Word::neutral);
    for (const char* ending : {"es", "ing", "er", "est"}) add_if_new(bare + ending, Word::neutral);
  }
  for (const std::string_view word : split_words(kForeignWords, " "))
    add_if_new(word, Word::foreign);
}

void Lexicon::add(std::string_view text, Token token) {
  Phrase phrase{{}, token};
  Entry* entry = nullptr;
  for (const std::string_view word : split_words(text, " ")) {
    assert(word.size() <= kLongestWord);
    const Key spelling = spelling_of(word);
    assert(phrases_.size() < entries_.size() * 3 / 4);
    entry = &entries_[slot_of(spelling)];
    if (entry->token.word_id == 0) {
      *entry = {spelling, {.word_id = static_cast<std::uint16_t>(phrases_.size())}};
      phrases_.emplace_back();
    }
    phrase.word_ids.push_back(entry->token.word_id);
  }
  if (phrase.word_ids.size() == 1) {
    assert(entry->token.word == Word::unknown);
    token.word_id = entry->token.word_id;
    entry->token = token;
    return;
  }
  may_begin_phrase_[hash_of(phrase.word_ids[0], phrase.word_ids[1])] = true;
  std::vector<Phrase>& alike = phrases_[phrase.word_ids[0]];
  const auto shorter = std::ranges::find_if(alike, [&phrase](const Phrase& other) {
    return other.word_ids.size() < phrase.word_ids.size();
  });
  alike.insert(shorter, std::move(phrase));
}

void Lexicon::join_phrases(std::vector<Token>& tokens) const {
  std::size_t kept = 0;
  for (std::size_t at = 0; at < tokens.size(); ++kept) {
    if (at + 1 == tokens.size() ||
        !may_begin_phrase_[hash_of(tokens[at].word_id, tokens[at + 1].word_id)]) {
      tokens[kept] = tokens[at++];
      continue;
    }
    const Words rest = Words(tokens).subspan(at);
    const std::vector<Phrase>& phrases = phrases_[rest[0].word_id];
    const auto found = std::ranges::find_if(phrases, [rest](const Phrase& phrase) {
      const std::vector<std::uint16_t>& wanted = phrase.word_ids;
      return wanted.size() <= rest.size() && wanted[1] == rest[1].word_id &&
             std::ranges::equal(wanted, rest.first(wanted.size()), {}, {}, &Token::word_id);
    });
    tokens[kept] = found == phrases.end() ? rest[0] : found->token;
    at += found == phrases.end() ? 1 : found->word_ids.size();
  }
  tokens.resize(kept);
}

}  // namespace nimsum::english
