#include "io/answers/english/lexicon.h"

#include <cassert>

#include "io/answers/english/plain_words.h"

namespace nimsum::english {
namespace {

struct WordClass {
  template <class Value = Pile>
  constexpr WordClass(Word of, std::string_view list, Value with = 0)
      : word(of), members(list), value(static_cast<Pile>(with)) {}

  Word word;
  std::string_view members;  // with commas between
  Pile value;
};

// An apostrophe's ending is dropped before a word is looked up, and a hyphen is a space. A sign
// that begins with a backslash in LaTeX is listed without it.
// clang-format off
constexpr auto kClasses = std::to_array<WordClass>({
  {Word::link,
   "got,am,be,being,will,shall,can,must,should,do,does,going to,bound to,able to,"
   "sure to,certain to,destined to,set to,in,on,at,here,now,just,simply,exactly,precisely,always,"
   "indeed,already,still,really,truly,clearly,certainly,definitely,surely,obviously,easily,"
   "inevitably,eventually,ultimately,theoretically,unfortunately,sadly,force,forces,forced,"
   "forcing,guarantee,guarantees,guaranteed,guaranteeing,ensure,ensures,ensuring,secure,secures,"
   "securing,assured,sure,certain,easy,dead,any,only,unique,such,possible,available,exist,"
   "exists,down,away,out,up,my,your,our,choose,select,pick,play,plays,sides,make,makes,making,"
   "stuck,face,faces,facing,hold,holds,think,believe,get,gets,way to,chance to,number of,"
   "current,currently,given,starting,initial,opening,optimal,best,correct,right,result,outcome,"
   "ok,okay,well,please,lead to,leads to,ends in,end up,ends up,in fact,a total of,as well,either way,not go wrong,decisive,"
   "taken,be removed,are removed,is removed,be taken,are taken,is taken,need to,want to,"
   "for example,for instance,at once,"
   "one option,one way,one such,one possible,right thing,best thing,able,absolutely"},
  {Word::link, "is,are", kCopula},
  {Word::link, "put,puts,putting", kPuts},
  {Word::plain, "add,adds,adding,place,places,placing", kPuts},
  {Word::would, "would"},
  {Word::also, "also,too,equally,likewise"},
  {Word::article, "a,an,the"},
  {Word::and_also, "and"},
  {Word::so, "so,therefore,thus,hence,consequently,meaning,means,implies,which means,that means,"
             "this means"},
  {Word::but, "but,however,though,although,yet,whereas,while"},
  {Word::because, "because,since,as"},
  {Word::which, "which"},
  {Word::instead_of, "instead of,rather than"},
  {Word::number, "zero", 0},
  {Word::nothing, "nothing"},
  {Word::number, "one,singleton,single,a single,one single,lone", 1},
  {Word::odd_number, "hundred,thousand,million,dozen,half,twice,couple,few,some,several,at most,"
                     "more,extra,at least,up to,more than,fewer than,less than"},
  {Word::ordinal, "leftmost", 1},
  {Word::sign, "xor,oplus,mod,bmod,pmod,modulo,times,cdot,plus,minus,neq,ne,le,leq,ge,geq"},
  {Word::equals, "equals,equiv"},
  {Word::arithmetic, "sum,nimsum,total,multiple,multiples,remainder,binary,bit,bits,difference,"
                     "grundy,value,values,nimber,parity,nonzero,odd,even,divisible"},
  {Word::heading, "step,case,option"},
  {Word::pile, "pile,heap,row,stack,stair,pile number,heap number,row number"},
  {Word::both, "both,both piles,both heaps,each,each pile,each heap,every pile,all piles,"
               "the two piles,the two heaps,all the piles"},
  {Word::superlative, "largest,larger,biggest,bigger,big,large,tallest", Superlative::largest},
  {Word::superlative, "smallest,smaller,small", Superlative::smallest},
  {Word::superlative, "last,final,rightmost", Superlative::last},
  {Word::superlative, "middle", Superlative::middle},
  {Word::size, "size,sized"},
  {Word::stones, "candy,candies,sweets,cookie,cookies,card,cards,block,blocks,ball,balls,rock,rocks,"
"toothpick,toothpicks,apple,apples,unit,units,element,elements,penny,pennies,disc,discs,bead,beads,stone,stones,object,objects,coin,coins,token,tokens,counter,counters,match,"
                 "matches,matchstick,matchsticks,stick,sticks,item,items,chip,chips,pebble,"
                 "pebbles,bean,beans,marble,marbles,piece,pieces"},
  {Word::all, "both stones,both coins,both objects,both matches,all,everything,whole,entire,entirely,completely,altogether,the lot,every stone"},
  {Word::all_but, "all but,all except,everything but,everything except"},
  {Word::remain, "remain,remains,remaining,left"},
  {Word::take, "removal of,snag,nab,pluck,open with,opens with,opening with,lift,taking off,take,takes,taking,remove,removes,removing,subtract,subtracts,subtracting,grab,"
               "grabs,grabbing,pick up,picks up,picking up,pull,draw,discard,take off,knock off"},
  {Word::empty, "getting rid of,gets rid of,clears,sweep away,wiping out,eliminating,empty,empties,emptying,clear,get rid of,clearing,wipe out,wipe,eliminate,zero out"},
  {Word::reduce, "knock,knocking,shave,shaving,lowers,decreases,cuts,trimming,reduce,reduces,reducing,shrink,shrinks,shrinking,cut,cutting,trim,lower,"
                 "lowering,decrease,decreasing,bring,bringing,change,changing,drop,dropping"},
  {Word::split, "split,splits,splitting,divide"},
  {Word::leave, "aim for,aiming for,leave,leaves,leaving,move to,moves to,moving to,go to,play to,new position,"
                "resulting position,target position,position after,piles will be,heaps will be,gets you to"},
  {Word::yields, "give,gives,giving,yields,yielding,becomes,become,reach,reaches,reaching,"
                 "resulting in,results in,land on,goes,to get,producing,hand,hands,handing"},
  {Word::arrow, "rightarrow,longrightarrow,mapsto"},
  {Word::from, "from,out of,off,off of,come off,comes off"},
  {Word::to, "to,into"},
  {Word::by, "by"},
  {Word::against, "against"},
  {Word::of, "of"},
  {Word::with, "with,containing,holding,having"},
  {Word::has, "has,have,contains,possesses"},
  {Word::for_whom, "for"},
  {Word::mover, "first player,1st player,player one,player 1,starting player,first mover,"
                "player who moves first,player who goes first,player who starts,"
                "player moving first,player going first,whoever moves first,whoever goes first,"
                "whoever starts,going first,moving first,starter,opener,opening player,first to play,first to move,person who starts,"
"the one who moves first,the one who goes first,who moves first,who goes first,"
                "player who begins,player that moves first,player that goes first"},
  {Word::mover, "i,me,we,us", Person::first},
  {Word::mover, "you,u", Person::second},
  {Word::mover, "player to move,whoever turn it is,whose turn it is,player about to move,player whose turn it is,current player,"
                "next player,mover,side to move,player on move,whoever moves,whoever moves next,"
                "the one who has to move,the one who moves,the one to move,player on turn,person to move,player who is to move,whoever is to move,whoever has to move,player who moves next", Person::by_turn},
  {Word::opponent, "opponent,adversary,second player,2nd player,player two,player 2,other player,"
                   "other side,responder,second mover,second to move,their,player who moves second,"
                   "player who goes second,player moving second,player going second,"
                   "the one who moves second,the one who goes second,who moves second,who goes second,"
                   "whoever moves second,whoever goes second,going second,moving second"},
  {Word::opponent, "they", Person::pronoun},
  {Word::opponent, "them", Person::object},
  {Word::plain, "mirroring argument,symmetry argument,pairing argument"},
  {Word::anybody, "who", Person::relative},
  {Word::anybody, "he,she", Person::pronoun},
  {Word::mover, "alice,player a", Person::by_name},
  {Word::opponent, "bob,player b", Person::by_name},
  {Word::opponent, "previous player", Person::by_turn},
  {Word::anybody, "player,players,whoever,someone,anyone,nobody"},
  {Word::it, "it,this,that,the one,this one,that one"},
  {Word::it, "that pile,this pile,that heap,this heap,same pile", Word::pile},
  {Word::there, "there"},
  {Word::position, "pair,position,game,state,configuration,situation,spot,setup,board"},
  {Word::move, "move,action", Marked::move},
  {Word::move, "right move,correct move,best move,optimal move", Marked::summary},
  {Word::move, "strategy,reply,response,line,first move,opening move,move that,"
               "strategy that"},
  {Word::choices, "moves,first moves,opening moves,options,ways,choices,solutions,any of,any one of,"
                  "each of these,all of these,all of them,all three work,all three are,all three win,all three moves,all four moves,either one,"
                  "either of,either works,either move,both work,both of these,both moves"},
  {Word::any_pile, "any pile,any heap,any row,any one pile,any one heap,any of the piles,any single pile,"
                   "any of the heaps,any of the three piles,any of the three heaps,either pile"},
  {Word::amount, "amount,quantity,count,stones to take,stones to remove,number to take,number to remove,stones removed,stones taken"},
  {Word::any_move, "every opening,every opening move,any move,every move,all moves,each move,every legal move,any legal move,"
                   "all legal moves,every option,all options,every possible move"},
  {Word::other_move, "other,else,another,otherwise"},
  {Word::rule, "positions,a position,any position,every position,last stone,last object,last coin,"
               "last token,last match,last counter,last one,last move,final stone,goal,rule,rules"},
  {Word::outcome, "win,won,victory,victorious,prevail,advantage,upper hand,winnable,n position",
   Verdict::win},
  {Word::outcome, "lose,no good opening,no good move,no good moves,lost,loss,defeat,doomed,beaten,toast,hopeless,unwinnable,resign,concede,p position",
   Verdict::lose},
  {Word::outcome, "win is yours,win is mine,victory is yours,game is yours", Verdict::win},
  {Word::outcome_verb, "wins,prevails", Verdict::win},
  {Word::outcome_verb, "loses", Verdict::lose},
  {Word::outcome_adjective, "winning,hot", Verdict::win},
  {Word::outcome_adjective, "losing,cold", Verdict::lose},
  {Word::outcome_role, "winner,favors,favours,winning player,game goes to,game belongs to,win goes to", Verdict::win},
  {Word::outcome_role, "loser,losing player", Verdict::lose},
  {Word::negation, "by no means,in no way,no longer,not,never,cannot,unable to,impossible,neither,nor,avoid,fail to,fails to,"
                   "lacks,without"},
  {Word::no, "no,nope"},
  {Word::none, "none"},
  {Word::condition, "if,when,whenever,suppose,supposing,assuming,provided,once,iff,until,"
                    "as long as,had,imagine"},
  {Word::unless, "unless"},
  {Word::errs, "errs,blunders,slips,slips up,makes a mistake,makes an error,misplays"},
  {Word::whatever, "whatever,whichever,no matter,regardless"},
  {Word::inquiry, "whether,find,finding,determine,decide,check,checking,see,look for,"
                  "looking for,search,figure out,work out,know,tell,could"},
  {Word::reported, "beginner,novice,used to,wrote,writes,try,trying,tried,consider,considered,considering,candidate,candidates,"
                   "suggested,suggests,said,says,others say,some say,people,claim,claims,claimed,thought,tempting,tempted,naive,"
                   "greedy,took,removed,seems,seem,looks,appears,at first,initially,earlier,"
                   "expect,instinct,normally,usually,in general,"
                   "let us test,let test,testing,were,would say,might say"},
  {Word::normal_play, "normal,ordinary"},
  {Word::misere_play, "misere,mis\u00E8re"},
  {Word::later, "then,next,after,afterwards,afterward,later,from there,from then on,thereafter,"
                "respond,responds,mirror,mirroring,copy,follow up,each turn,every turn"},
  {Word::or_else, "or,alternatively,either"},
  {Word::hedge, "maybe,perhaps,probably,possibly,might,may,guess,unsure,uncertain,not sure,"
                "not certain,depends,likely,unlikely,no idea,doubt,hard to say,not know"},
  {Word::correction, "retract that,wait,actually,oops,hmm,sorry,correction,instead,scratch that,hold on,"
                     "on second thought,on second thoughts,never mind,i mean,i meant,make that,"
                     "miscounted,miscalculated,take that back,reconsider,better,ignore that"},
  {Word::rejection, "fails,fail,false,mistaken,spoils,wrong,incorrect,mistake,blunder,error,bad,illegal,invalid,trap,"
                    "not work,no good,not good,not help,not allowed,not legal,not possible,"
                    "not enough,not right,not valid"},
  {Word::concession, "anyway,anyways,stall,nothing does,nothing works,nothing wins,hope,hoping,wait for,prolong,delay"},
  {Word::well_played, "against perfect play,against best play,against optimal play,against correct play,"
"against any defense,against a perfect opponent,moves first,optimally,perfectly,correctly,properly,optimal play,perfect play,best play,"
                      "correct play,play well,plays well,go first,move first,goes first"},
  {Word::answer, "answer,final answer"},
  {Word::answer, "verdict,conclusion,summary,short answer,bottom line", Marked::summary},
  {Word::answer, "final move", Marked::move},
  {Word::answer, "my move", Marked::my_move},
  {Word::mark, "boxed,fbox"},
  {Word::yes, "yes,yep,yeah"},
});

constexpr std::string_view kCardinals =
    "two,three,four,five,six,seven,eight,nine,ten,eleven,twelve,thirteen,fourteen,fifteen,sixteen,"
    "seventeen,eighteen,nineteen";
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
  const auto add_series = [this](Word word, std::string_view list, Pile value, Pile step) {
    for (const std::string_view text : split_words(list, ",")) {
      add(text, {.word = word, .value = value});
      value += step;
    }
  };
  for (const auto& [word, members, value] : kClasses) add_series(word, members, value, 0);
  add_series(Word::number, kCardinals, 2, 1);
  add_series(Word::number, kTens, 20, 10);
  add_series(Word::ordinal, kOrdinals, 1, 1);
  const auto add_if_new = [this](std::string_view text, Word word) {
    if (look_up(spelling_of(text)).word == Word::unknown && text.size() <= kLongestWord)
      add(text, {word});
  };
  for (const std::string_view word : split_words(kPlainWords, " ")) add_if_new(word, Word::plain);
  for (const std::string_view stem : split_words(kPlainStems, " ")) {
    const std::string_view bare = stem.substr(0, stem.size() - (stem.ends_with('e') ? 1 : 0));
    for (const auto& [start, ending] :
         {std::pair(stem, ""), {stem, "s"}, {bare, "es"}, {bare, "ing"}})
      add_if_new(std::string(start) + ending, Word::plain);
  }
  for (const std::string_view word : split_words(kForeignWords, " "))
    add_if_new(word, Word::foreign);
}

void Lexicon::add(std::string_view text, Token token) {
  Phrase phrase{{}, token};
  Entry* entry = nullptr;
  for (const std::string_view word : split_words(text, " ")) {
    assert(word.size() <= kLongestWord);
    const Spelling spelling = spelling_of(word);
    assert(phrases_.size() < entries_.size() * 3 / 4);
    entry = &entries_[slot_of(spelling)];
    if (entry->token.spelling == 0) {
      *entry = {spelling, {.spelling = static_cast<std::uint16_t>(phrases_.size())}};
      phrases_.emplace_back();
    }
    phrase.spellings.push_back(entry->token.spelling);
  }
  if (phrase.spellings.size() == 1) {
    assert(entry->token.word == Word::unknown);
    token.spelling = entry->token.spelling;
    entry->token = token;
    return;
  }
  begins_phrase_[phrase.spellings[0]] = true;
  std::vector<Phrase>& alike = phrases_[phrase.spellings[0]];
  const auto shorter = std::ranges::find_if(alike, [&phrase](const Phrase& other) {
    return other.spellings.size() < phrase.spellings.size();
  });
  alike.insert(shorter, std::move(phrase));
}

void Lexicon::join_phrases(std::vector<Token>& tokens) const {
  std::size_t kept = 0;
  for (std::size_t at = 0; at < tokens.size(); ++kept) {
    if (!begins_phrase_[tokens[at].spelling]) {
      tokens[kept] = tokens[at++];
      continue;
    }
    const Words rest = Words(tokens).subspan(at);
    const std::vector<Phrase>& phrases = phrases_[rest[0].spelling];
    const auto found = std::ranges::find_if(phrases, [rest](const Phrase& phrase) {
      const std::vector<std::uint16_t>& wanted = phrase.spellings;
      return wanted.size() <= rest.size() && wanted[1] == rest[1].spelling &&
             std::ranges::equal(wanted, rest.first(wanted.size()), {}, {}, &Token::spelling);
    });
    tokens[kept] = found == phrases.end() ? rest[0] : found->token;
    at += found == phrases.end() ? 1 : found->spellings.size();
  }
  tokens.resize(kept);
}

}  // namespace nimsum::english
