import { everywhere, pattern, source } from "./text.ts";

// These patterns read one side of a value, within its sentence. The text is in lower case with contractions spelt out.
// § stands for another value and ¤ for another topic. What a group captures is no cue if the question says it too.

const LABEL = source`(?:the|a|an|their|your|our|its|this|that|purchase|order|po|number|no|ticket|invoice|code|reference
  |amount|total|price|figure|date|time|address|one|of|mr|ms|mrs|dr|owner|contact|value|quote|account|manager)`;
const LABELS = source`(?: ${LABEL}\b){0,5}[ :(]*$`;
const IS = "(?:is|was|are|were|has been|have been|had been|got)";
const FUNCTION_WORD = source`(?:and|but|so|or|as|if|since|because|after|before|once|when|while|until|though|which|who|that|this|it|he|she|there
  |the|an?|their|your|our|its|for|of|on|in|at|to|by|with|from|what|nothing|none|no)`;
/** What is done to a request that is not granted. */
const REFUSED =
  "(?:declined|rejected|refused|denied|vetoed|overruled|(?:voted|turned|shot) (?:it |that )?down|said no)";
/** What may lie between a value and its verb: an aside, a noun, or the start of a relative clause. */
const THEN = source`^(?: \([^)]*\)|, [^,§]*,(?! (?:which|who|but)))?(?: (?:order|number|one|figure|deal|invoice|quote|visit|meeting|call|date|slot|delivery|appointment)|(?: (?!${FUNCTION_WORD}\b)[a-z]+){1,2}(?= (?:is|was|has|had|got)\b))?
  [ ,:(|-]*(?:(?:which|who|that|but (?:it|that|this)(?: one| number| order)?|but) )?`;
const UNSURE =
  "(?:maybe|perhaps|probably|possibly|presumably|likely|supposedly|allegedly|hopefully|probs?|prolly|provisionally)";
/** Hedges that stand on either side of what they qualify. */
const LOOSELY = source`(?:iirc|afaik|afaict|idk|tb[cd]|from memory|off the top of my head|as far as i (?:know|recall|remember)|fingers crossed
  |with (?:any )?luck|(?:pretty|fairly|almost|mostly|reasonably) (?:sure|certain)|do not (?:quote|hold) me(?: (?:on|to) (?:it|that|this))?|no (?:promises|guarantees?))`;
const ENDED = source`(?:skipped|scrapped|called off|abandoned|a no-go|a red herring|a dead end|replaced|superseded|cancell?ed|voided|void|withdrawn|corrected|reissued|changed|revised|retired
  |reversed|revoked|expired|lapsed|outdated|obsolete|invalid|excluded|closed by mistake|out of date|ruled out|a duplicate|a typo|a misprint|a slip|(?:entered|added|sent|made|given) (?:by mistake|in error)|a mistake|an error)`;

export const DOUBT_BEFORE = pattern`\b(?:${UNSURE}\b[^,§]{0,40}|(?:might|may|could|can) (?:also |well |just )?(?:be|have been)
  (?: (?:on|at|with|about|\w+ed (?:by|to)))?|alternatively\b[^§]{0,30}|otherwise,?(?: it is)?|if not|(?:is|or) also|(?<=\()also|or else|either|(?:i|we)(?: would)? estimate(?: \w+){0,3}|(?<!\b(?:in|of|until|since|last|by|from) |\d )(?:may|might)(?! i\b| we\b)(?: (?!and\b|but\b|so\b)[a-z]+){1,6}|hop(?:e|es|ing) to(?: [a-z]+){1,3}
  |(?:my|our) (?:best |rough )?(?:estimate|bet)(?: is| would be|:)|i would (?:try|bet|go with)|if i had to \w+,?(?: \w+){0,3}|hunch\b[^§]{0,20}|tentatively(?: \w+){0,2}|will go with
  |guess(?:ing)?\b[^§]{0,20}|(?:candidates?|possibilit(?:y|ies)|options?|alternatives?)(?: is| are| include)?
  |possible \w+(?: \w+)?)${LABELS}`;
export const DOUBT_IN_CLAUSE = pattern`\b(?:(?:i|we)(?: would)? (?:think|thought|guess|believe|assumed?|suppose|suspect|reckon|imagine|presume)|${LOOSELY}
  |not (?:\w+ )?(?:sure|certain)|unsure|unclear|do not know)\b|\bwhether\b[^,]*$|^if i (?:\w+ ){1,4}(?:correctly|right(?:ly)?)\b|^(?:maybe|perhaps|possibly) the [^,§]{0,80} (?:is|are) $`;
export const DOUBT_AFTER = pattern`^[ ,(-]*(?:(?:most )?${UNSURE}|${LOOSELY}|i (?:think|guess|believe|assume|suppose|reckon|suspect|hope|imagine|presume)|provisional|to be confirmed
  |(?:pending|awaiting|subject to) (?:confirmation|change)|unconfirmed
  |unverified|(?:low|medium|moderate) confidence|tbc|etc|(?:and|among) (?:\w+ly |maybe |perhaps |some )?(?:others|more|so on)|(?:if i (?:am not mistaken|am (?:right|correct|reading|counting|\w+standing)|recall|remember|read|understand|understood|counted)|if memory|unless i|assuming)\b[^,.]*|tentative(?:ly)?|or not) ?(?:[.!),]|$)
  |^[ ,(]*or (?:so|thereabouts|some(?:thing|one|body)|another|one of|similar|maybe|perhaps|possibly)\b
  |${THEN}(?:(?:might|may|could) (?:also )?(?:be (?:your|the|it|right|correct|valid)|own|handle|look after|apply)
  |(?:(?:is|are|was|should|would|will|seems|looks|appears) )?(?:the )?(?:most )?${UNSURE}(?! (?:be in touch|already|will))|is (?:also |equally )?(?:possible|plausible|a possibility|a candidate)
  |is another (?:option|possibility|candidate)|also (?:fits|works|applies))\b`;
/** The value hangs on a condition. One that is up to the reader, as in "unless you object", is only a courtesy. */
export const CONDITION_AFTER = pattern`^(?: [a-z]+){0,2}[ ,(-]+(?:if|unless|assuming|provided(?= that)|providing|as long as|depending on)\b
  (?! (?:that )?(?:you|your|needed|necessary|possible|(?:i|we) hear|(?:any|some)(?:one|body|thing)|(?:that|this|it) (?:\w+ ){0,2}(?:suits?|works?|helps|convenient|ok(?:ay)?|all right|fine|a problem))\b)`;
/** The sentence turns from the value to what the writer does not know of it. */
export const RESERVATION_AFTER = pattern`^[^§]{0,80}\b(?:but|though|although|however)\b[^§,]{0,40}
  \b(?:(?<!you )(?:may|might|could) (?:\w+ )?have (?:been )?(?:changed|moved|missed|mis\w+|overlooked)|(?:not|yet to) (?:yet )?confirm
  |(?:i|we) (?:did|have|could) not (?:get to|reach|finish|read|look at|check)\b)`;
/** Words that leave a value open wherever they stand in its part of the sentence. */
export const WAVERING = pattern`\b(?:${LOOSELY}|lean(?:ing|s)? (?:towards?|to)|inclined to|rings? a bell|pencil+(?:ed|ing)?|ballpark|guesstimate|coin (?:flip|toss)
  |toss-up|my (?:gut|bet|money)|gut feel\w*|shot in the dark|take a stab|lost (?:track|count)|or (?:who|what|when|which)ever|(?:aiming|hoping|shooting) for
  |(?:might|may|could) (?:still |yet )?(?:change|move|slip|shift|be (?:wrong|off|sooner|earlier|later|more|less))|up in the air
  |not (?:yet |been ){0,2}(?:confirmed|final|finali[sz]ed|definite|verified|locked in|set in stone)|grain of salt
  |(?:i|we) only (?:looked|checked|skimmed|saw|got)|(?<!as )i (?:think|guess|believe|reckon)[.?!)]*$)(?!\w)`;
export const VAGUE_BEFORE = /\b(?:(?:some(?:thing|one)|somebody) like|at least|the likes of) $/;
/** In an answer, a sentence that turns to a denial takes back the value before it. */
export const TURNED_DOWN =
  /^[^§]*\b(?:but|though|although|however)\b[^§,]{0,40}\b(?:(?:not|unable to|not able to) (?:open|check|verif|confirm|load|tell|read|access|be sure)|not sure|(?:does|is|was) not \w+ (?:it|that|this)[.!]?$)/;
/** Doubt that is about something other than the value. */
export const IDLE_DOUBT = everywhere`\b(?:not (?:sure|certain)|unsure|do not know) (?:why|what happened)\b[^,]{0,120}, (?:and|but|so)\b
  |\bi (?:think|believe) your (?:previous|former|old|usual)\b[^,]{0,120}, (?:and|but|so)\b
  |\bi (?:think|believe) you (?:will (?:enjoy|like|find|be)|(?:already|may|might|have) \w+)\b
  |\byou (?:may|might)\b(?! (?:end up|get|receive|be (?:paid|credited|charged))\b)|\byou (?:are|were|will|have)(?: ever| still)? (?:not (?:sure|certain)|unsure|probably|perhaps)\b
  |\b(?:checked|confirmed|verified|to see|to check) whether\b`;
export const QUESTION_AFTER = /^[ ,(]*(?:right|correct)?\)?\?/;
export const ASKING = /^(?:is|was|could|might|would) (?:it|that|this|the answer)\b/;
export const POLITE_QUESTION =
  /\b(?:(?:may|can|could) i introduce|(?:can|could|would|will) you|(?:can|could) we confirm|did you know)\b/;

export const DENIAL_BEFORE = pattern`(?:\b(?<!why )(?:not|never|no longer|neither|nor|rather than|instead of|in place of|as opposed to
  |(?<!no |none )other than|(?:any|every)(?:thing|one|body| time| day) but|except|(?:apart|aside) from|ignore|disregard|(?<=^|, |please |pls |so |let us )(?:scratch|scrap|forget(?: about)?|skip|avoid|nix|never mind|nvm))
  (?: (?:be|been|use|using|contact|ask|write|with|by|on|at|to|for|in|equal|going|actually|really|exactly|quite|even|move|do|make
  |looked after|happening|(?!changed|corrected|replaced)\w+ed(?= (?:by|to|with|for|on|at|in)\b))\b){0,4}|^no|not (?:final )?answer|!=|≠)${LABELS}
  |\b(?:(?:do not|never) (?:think|believe|say|said)|not (?:true|the case) that|(?:false|untrue) that|wrong to say|doubt that)\b[^,§]*$
  |\b(?:wrong|incorrect)(?: \w+){0,2}(?: is| was|:) $`;
export const DENIAL_AFTER = pattern`${THEN}(?:(?:${IS} )?(?:now |also )?(no longer)|(?:is|was|are|does|do|will|should|can) not
  (?: (?:be )?(?:the|your|our|their|it|right|correct|valid|current|used|own|handle|look after|responsible|apply|work|in charge
  |happening|an option)\b|[.!]?$)|${IS} (?:the )?(wrong|incorrect|false|off(?=[.,;!]|$))|has (left|moved(?= on\b| to another))|(left)(?= (?:us|the company|in|last)\b|[.!]?$))`;

/** "There is no review on 12 March". To deny a clash is to say that the time will do. */
export const NEGATED_BEFORE = pattern`\b(no|not|never|nothing|nobody)\b(?:(?<=nothing|nobody) (?:is|was))?
  (?![^,§]{0,30}\b(?:conflicts?|clash(?:es)?|busy|booked|taken|problems?|worr(?:y|ies)|objections?|changes?|doubt|need|hesitate|forget|miss|only|until|later|other|else|issues|be late)\b)
  (?: (?!(?:and|but|so|is|was)\b)[\w']+){1,5} (?:on|at)(?: the)? $|\bno (?:point|use|sense)(?: in)? \w+ing(?: to| with)? $
  |\b(turned down|rejected|vetoed|declined|ruled out|eliminated|dismissed|discounted|discarded)(?: the)? $`;
/** The value is the object of a verb that is negated or refused, as in "we will not be paying §". */
export const NEGATED_VERB_BEFORE = pattern`\b(?:(?:will|would|can|could|shall|do|does|did|are|is|am) (not)|(unable|refused?|declined?) to|(stop)(?= \w+ing))
  (?![^§]*\b(?:hesitate|forget|miss|only|just|until|till|before|later|other|else|than|chang\w+|mov\w+|differ\w*|exceed|worry|mind|object|wait|know|realise|realize|notice|mention|need|problem|clash|conflict|busy|include)\b)
  (?: (?:be able|going) to| be(?= \w+ing))? (?!(?:${FUNCTION_WORD}|be|been)\b)[a-z]+(?: (?:you|them|him|her|us|off|out|up))?(?: (?:on|at|to|for))?(?: (?:the|an?|your|their) [a-z]+(?: of)?)? $`;
/** What was asked for or put forward is refused in the same sentence, and no other value takes its place. */
export const REFUSED_AFTER = pattern`${THEN}${IS} (?:\w+ (?:and|but) (?:then |later )?)?(${REFUSED})\b
  |^(?: [a-z]+){0,3},? (?:and|but|which) (?:(?!not\b|no\b|nobody\b|never\b)[a-z]+ ){1,3}(?:(${REFUSED})|(?:would|did|will) not (?:approve|accept|agree))(?: (?:it|that|this|to it|the (?:claim|request|offer|proposal|idea)))?[.!]?$
  |^[^§]{0,40}, so [^§,]{0,30}\b(?:another|a different|a new) (?:day|date|time|slot)\b`;
/** The sentence goes on to disown the value. */
export const DISOWNED_AFTER = pattern`^[^§]{0,80}\b(?:(?:so|and|but) i (?:have )?(?:left (?:it|that|them) out|(?:excluded|omitted|ignored|skipped) (?:it|that|them)|(?:did|do|am) not (?:count|includ|list)\w*)
  |(?:so|and|but) (?:it|that|this) (?:does not (?:count|qualify|apply|matter)|is (?:out|excluded))|but (?:it|that|this) (?:is|was|turned out to be) (?:a different|another|the wrong|unrelated|something else))\b
  |${THEN}(?:has nothing to do|(?:is|was|are) (?:unrelated|irrelevant|beside the point))\b`;
/** Said of a time or a day, these rule it out. */
export const UNAVAILABLE_BEFORE =
  /(?<!\b(?:no|not|nobody|one|never)\b[^,§]{0,20})\b(busy|unavailable|away|(?<=on )(?:leave|vacation|holiday)|double-booked|clash(?:es)?|conflicts?) (?:at|on) $|\b(said no to|declined|rejected|turned down|vetoed|dropped|cancel|gave up on|lost|missed)(?: the)? $/;
export const UNAVAILABLE_AFTER = pattern`${THEN}(?:${IS} (?:already |fully )?(declined|removed|deleted|rejected|dropped|axed|killed|vetoed|gone|dead|taken|full|busy|blocked|unavailable|impossible|off the table|too (?:late|early|soon)|out(?! of| for)|no good)|(clashe[sd]|conflict(?:s|ed)|overlap(?:s|ped)))\b`;

export const BOUND_BEFORE = pattern`(?:\b(?:(?:more|less|fewer|greater|higher|lower|later|earlier) than|at (?:least|most)|up to|over
  |under|above|below|before|after|week of|upwards of|north of|south of|shy of|short of|in excess of|exceed(?:s|ing)?|between|half of|twice)(?: the)? |(?<!-)[<>≤≥]=? ?)$`;
export const BOUND_AFTER =
  /^(?:\+(?! ?§)| (?:minus|less) (?:the|a|any|some|whatever)\b|(?: \w+)? (?:or|and) (?:more|less|fewer|so|above|below|later|earlier|up|higher|lower)\b(?! \w+ed\b)| at (?:least|most|the (?:very )?(?:latest|earliest|least|most))\b)/;
/** These give a limit exactly. */
export const CEILING_BEFORE =
  /\b(?:up to|at most|(?:no|not|not to|not go|not spend) (?:more than|higher than|over|above|exceed(?:ing)?)) $/;
export const CEILING_AFTER = /^ (?:at (?:the (?:very )?)?most|or (?:less|below|under))\b/;
export const ROUGH_BEFORE = pattern`(?:\b(?:about|around|roughly|approx(?:imately)?|nearly|almost|circa|close to|some|near
  |something like|in the (?:region|ballpark|neighbou?rhood) of|estimated(?: at)?)(?: at| on)?:? |[~≈] ?)$`;
export const ROUGH_AFTER =
  /^(?: ?-?ish\b|-odd\b| ?(?:±|\+\/-)|(?: \w+)?[ ,(]+(?:give or take|more or less|roughly|approx(?:imately)?)(?:[.)]|$| §| a ))/;

/** The value is in the past. That sets it aside, but does not contradict another sentence that gives it. */
export const FORMER_BEFORE = pattern`\b(?:(?:(old|former|previous|prior|earlier|original|initial)(?:ly)?|outdated|superseded|at first|(first)(?= \w+(?:ed|nt|ave|ead)\b))
  ,?(?: (?!but\b|and\b|now\b|to\b|still\b|remains\b|so\b|with\b)[\w']+){0,7}|used to be|(?:taken|took \w+) (?:away from|off)|(?:was|were) (?:supposed|meant|going|due) to be(?: at| on)?|would have been(?: at| on)?|(usually|normally|typically)(?: \w+)? at(?= $)|(?<=§ ?\(|§, )was|(?<!not |not been |never )
  (?:replac(?:es|ing)|supersed(?:es|ing)|(?:replaced|superseded|voided|cancell?ed|reissued|reissue|withdrew|excluding|excluded)
  |(?:corrected|changed|updated|moved|revised|rescheduled|postponed|up|down|over|reduced|raised|increased|pushed|back) from)|(?<=to § )from)${LABELS}`;
export const FORMER_AFTER = pattern`${THEN}(?:(?:${IS} )?(?:(?:later|then|since|now|subsequently) )?(${ENDED})\b(?! (?:from|on|in|per|§))
  |${IS} (?:(?:later|then|since|now|subsequently) )?(${ENDED})\b|(?:has|had) (expired|lapsed)\b|used to\b|was (?:your|the (?:account|owner|number))\b|was the \w+(?: \w+)?,? (?:but|until|before)\b|(?:has )?(?:fell|fallen) (?:through|apart)|(?:is|was) last \w+'s
  |(?:has )?(?:handed|passed) (?:it|this|that) (?:over|on|off|to)\b|gave (?:it|this|that) up\b|(?:has )?(?:stepped down|resigned|quit)\b
  |(?:${IS} )?(?:the |their |an? )?(old|former|previous|earlier|original|initial)\b(?! (?:e?mail|message|order's|(?:\w+ )?§))
  |${IS} (moved|rescheduled|postponed|delayed|pushed))|^ is now (?:on |at )?§|^ ?-> `;
/** "PO-2 replaced PO-1" and "PO-2 (corrected)": the value before the verb is the new one. */
export const SUCCESSOR_AFTER =
  /^[ ,(-]*(?:(?:which|who) )?(?:(?:corrected|revised|reissued|changed)(?!.*\b(?:to|as) §)|(?:replaced|superseded)(?! (?:by|with)\b) \w|(?:replaced|superseded) §)/;
export const STILL_AFTER =
  /^[^§]{0,60}\b(?:still (?:stands|applies|valid|current|holds|the)|remains|unchanged|never (?:been )?(?:changed|corrected))\b/;
export const CHANGE_BEFORE =
  /\b(?:mov|chang|reschedul|push|postpon|shift|switch|updat|correct|revis|went|gone|rose|fell|dropp|rais|reduc|increas|cut|brought|extend|shorten|slipp|bump|lower|adjust|amend|pass|transferr|reassign|hand)\w*\b[^§]{0,60}\bfrom(?: \w+)? $/;
export const REPLACED_BY_LAST = pattern`§[ ,;.(-]*(?:(?:which|it|this) )?(?:replac(?:es|ed|ing)|supersed(?:es|ed|ing)
  |(?:corrected|changed|updated) from)(?: (?:the|earlier|original|old|number)){0,3} $`;

/** The value is part of the work, or of a comparison, and is not the result. */
export const ASIDE_BEFORE = pattern`\b(?:(?<!other )than|not (?!hesitate|forget|miss)\w+ (?:on|at|to|by|under)|searched for|last (?:year|month|quarter)'s(?: \w+){1,4}|unlike|out of(?: (?:his|her|my))?|(?<=§ |§ \w{1,20} )of|among|across|versus|vs|compared (?:to|with)|ahead of
  |(?:checked|searched|reviewed|scanned|opened|read|examined|(?:looked|went|searched|read) (?:at|through|in))(?: all)?
  |not (?:find|locate|see)|page|step|row|(?:everyone|everybody) else|the (?:rest|others)|(?:did|do) you mean|you meant)${LABELS}|^(?:already) \w+: $|^of(?: the| those| these| all)? $`;
export const ASIDE_AFTER = pattern`${THEN}(?:(?:is|was|are|were|does|do|did|has|have|will) (not \w+)(?<!not (?:hesitate|only|include
  |use|changed?|corrected|affected|replaced|superseded|been|be|available|reachable|in|yet|just))\b|(?:falls|fell) (short|outside)|(?:came|is|was) (second|third|next)\b)|^ (?:can|could|would) (not (?!be|wait)\w+)|\byou meant?\b`;
/** In a message these say something of the value. In an answer they would set it aside. */
export const NEWS_BEFORE = /\bopened $/;
export const NEWS_AFTER = /^ (?:is|has) not (?:been )?\w+ yet\b/;
export const ASIDE_HEADING =
  /\b(excluded|not \w+|ruled out|ignored|skipped|others?|superseded|outdated|previous|unrelated)\b[^:]*:$/;
export const OTHER_TOPIC = everywhere`\b(?:different|separate|unrelated|another|other|similar(?:ly)?|look-?alike|closest|nearest)\b
  (?! (?:\w+ )?(?:e?mails?|messages?|threads?|conversations?|person|colleague|words|than|corrections?|changes?)\b)`;
export const DISOWNED_TOPIC =
  /\b(?:not|no|unlike|rather than|instead of|as opposed to|(?:distinct|apart|¤) from|ignoring|excluding)\b[^,§¤]{0,30}¤[^,§)]{0,40}/g;
/** After "if": a fallback for when a person is away or a day is inconvenient, which takes the value for granted. */
export const OUT_OF_REACH =
  /^ (?:is|does) not (?:available|reachable|around|in the office|able|reply|respond|answer|get back|work for|suit|convenient)\b/;

export const FINAL_ANSWER = pattern`\bfinal answer(?: is|:| -)?${LABELS}`;
export const ANSWER_AFTER = /^ is (?:the|my) (?:final )?answer\b/;
export const ANSWER_BEFORE = pattern`\b(?:answer|result|conclusion|bottom line|in short|tl;dr)(?: is| would be|:| -| =)${LABELS}|^(?:- )?answer $`;
export const CONCLUSION_BEFORE = pattern`(?:\b(?:total(?:l?ing)?|sum|altogether|overall|combined|current(?:ly)?|correct|valid|latest|final
  |new|corrected|updated|revised|up-to-date|right|replacement|top|winner)\b[^,§]{0,90}(?: is| are| of| to| as|:| -| \||(?<=total\w{0,4}))
  |\b(?:so|therefore|thus|hence)\b[^§]{0,90}|\b(?:now|use|quote|totals|leav(?:es|ing)|giv(?:es|ing)|mak(?:es|ing)|comes? to|adds? up to)
  |\b(?:replaced|superseded)(?: it)? (?:by|with)|\b(?:changed|moved|reissued|rescheduled|pushed|postponed)\b[^,§]{0,30} (?:to|as|under)
  |\b(?:current|corrected|new|total)|=|->)${LABELS}`;
export const CONCLUSION_AFTER = pattern`^(?: \w+){0,2}[ ,(-]+(?:in total|total|altogether|overall|in all|current|corrected|latest|most recent
  |(?:which )?is (?:now )?the (?:current|correct|valid|right|latest|answer|one)|is (?:now )?(?:current|correct|valid)|applies now|now applies)\b`;
export const REMAINDER = /\b(?:that|which) leaves $/;
export const PART_BEFORE = /\bof (?:which|those|these|them),? (?:only )?$/;
export const PART_AFTER = /^ of (?:which|those|these|them)\b/;
/** Together: the value is a clause of its own, as in "It is 40." and "40, which is…". */
export const BARE_BEFORE = /(?:^|§[^§]*(?:[,;]| and) )(?:(?:it|that|there) (?:is|are|was|were|would be) )?$/;
export const BARE_AFTER = /^(?: [a-z]+s)?(?:[.!;]?$| \(| - |, (?:which|who|followed|with)\b)/;
export const IN_BRACKETS = /\([^)]*$/;
/** The value dates a source, or qualifies another value. */
export const SUBORDINATE = pattern`\b(?:(?:it|which) was|includ(?:es|ing)|plus|followed by(?:[^§]*§.* and)?|beat(?:ing|s)?|edg(?:ed|ing) out
  |(?:e?mail|message|note|reply|letter|thread)s?,? (?:of|on|from|dated)|(sent|received|confirmed|wrote|emailed|dated)(?: \w+){0,3} (?:on|at)
  |according to|as of|per)(?: the| an?)? $|^(?:although|though|while|whereas) [^,]*$|§,? which is $`;
/** A sentence that turns away from the one before it, and so is at least its equal. */
export const TURN = /\b(?:but|however|later|then|though|although|afterwards|subsequently)\b/;

export const CORRECTION =
  /\b(?:(?:i mean|i meant|scratch that|make that|my mistake|let me correct)\b|(?:correction|oops|wait)[:,.!]|(?:oops|wait) -|on second thought)/;
export const LOOSE_CORRECTION =
  /\b(?:actually|sorry)[,:]|\b(?:on (?:a )?closer (?:look|inspection)|looking again|recount(?:ed|ing)?)\b/;

/** These are about the answer as a whole, wherever they stand. */
export const DISCLAIMER = pattern`\b(?:(?:i am|we are) (?:not (?:\w+ |100% |§ )?(?:sure|certain|confident)|unsure|(?:just |only )?guessing)
  |^not (?:sure|certain)|i (?:have no idea|do not know)(?:[.,!]|$)|(?:a|my|best|wild|random) guess|i (?:could|may|might) (?:be (?:wrong|mistaken)|have (?:missed|overlooked|miscounted))
  |i (?:did|have) not (?:reach(?:ed)? the end|(?:check|read|see)(?:ed|n)? the (?:rest|remaining))|made (?:it|this|that) up
  |(?:could not|can not|unable to|not able to|did not|have not) (?:\w+ly )?(?:confirm|verify|check|be sure)(?: (?:it|this|that|which)\b|[.!]|$)
  |(?:or|but) (?:maybe|perhaps|possibly) not|there (?:may|might|could) be (?:more|others|a (?:later|newer))
  |(?:could not|can not|unable to|not able to|failed to) (?:determine|work out|figure out|tell which|complete|finish))`;
export const RETRACTION = pattern`\b(?:(?:that|this)(?: answer)? (?:is|was) (?:wrong|incorrect|false|not (?:right|correct|true|it))(?:[.!,]|$)
  |(?:ignore|disregard|scratch|forget) (?:that|this|the above)(?:[.!,]|$)|just kidding|never mind|i take (?:that|it) back)|^(?:or )?not[.!]`;

export const ABSENCE = pattern`\b(?:not (?:be |been )?(?:found|located)|not (?:seem to |appear to )?exist|non-?existent|no such
  |(?:not|unable to|not able to|failed to) (?:find|locate|see)|(?:found|find|see|shows?|has|have|contains?|returned|holds?) (?:no|nothing|zero)
  |there (?:is|are|was|were|appears to be|seems to be) (?:no|not (?:any|an?|one)|none|nothing)|no (?:match(?:es|ing)?|results?|records?|trace|sign)
  |(?:no|none|nothing)\b[^,]{0,80} (?:found|exists?|match(?:es|ed)?|on file|on record)|not (?:contain|have|show) (?:any|an?)
  |^none of|(?:is|are) not (?:in|on|listed|present|there|among)|not appear (?:in|anywhere)|never (?:issued|sent|created|existed))\b
  |^(?:- )?(?:(?:final )?answer: )?(?:none|nothing|n\/a|no one|nobody)\b(?:[.!,]|$| -)`;
/** What a writer says they lack. It is the answer itself if the question has those words, or if they are as general as these. */
export const LACKING = pattern`\b(?:not (?:find|see|locate|say|state|name|show|give|mention)|(?:saw|found|is|has|have) no)
  (?: (?:an?|the|any|their|its|who|when|which|what))? (?<sought>(?:(?!(?:for|in|on|at|from|to|and|but|so|yet|there|anywhere)\b)[a-z]+\b ?){1,3})`;
export const ANY_ANSWER = /^(?:answer|result|decision)\b/;
/** Of a question that asks who has not done something: said of someone who has not, and of someone who has. */
export const UNDONE_AFTER = /^ (?:still )?(?:has|have|did|is|are) (?:still )?not\b/;
export const EXCEPTED_BEFORE = /\b(?:every(?:one|body)|all) (?:has|have|did)\b[^§.]{0,60}\b(?:except|but|apart from) $/;
export const DONE_AFTER =
  /^ (?:(?:has|have|did)[.!]?$|(?:(?:has|have) )?(?:(?:both|all|already) )?[a-z]+ed\b(?! to\b))/;
/** An absence that leaves no room for a value beside it. */
export const FLAT_ABSENCE = /\b(?:no such|does not exist)\b|(?:^|\bor |[:,(] ?)(?:not found|n\/a)\b/;
export const IDLE_ABSENCE = everywhere`\b(?:no|not find any|not find an?|not see any|nothing) (?:\w+ )?(?:later|further|other|newer|else
  |corrections?|changes?|updates?|problems?|issues?|errors?|doubt|need|idea|time|way|access)\b`;
export const NOT_ABSENT = pattern`\b(?:${UNSURE}|(?:may|might) not|i (?:think|guess|believe|assume|suppose)|(?:may|might|could) (?:still )?(?:exist|be there)
  |ran out of|timed out|gave up|giving up|(?:not|failed to|unable to) (?:load|access|open|log in|search|look|finish)|not true that
  |does exist|it exists|(?:i|then|but) found it|not (?:a case of )?not found|is not missing)\b`;
/** A guess at why something is missing is no doubt that it is. */
export const EXPLANATION =
  /\b(?:typo|meant?|mistyped|misremember\w*|deleted|wrong number|different|another|elsewhere|double-check|you (?:could|can|want))\b/;

export const DISORDER =
  /\b(?:in reverse|reversed|backwards|(?:any|no particular|some|random) order|other way a?round|vice versa)\b|^\d+[.)]|§,? (?:(?:comes|came|is) )?(?:after|preceded by) §/;
