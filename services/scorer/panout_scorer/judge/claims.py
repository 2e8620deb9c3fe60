"""What a prediction claims, once its tense, hedges and deadline are set aside."""

import re
from dataclasses import dataclass
from functools import lru_cache, reduce
from itertools import pairwise

from panout.judgement import Span
from panout.prediction import SignalType
from panout_scorer.judge.language import forecast
from panout_scorer.judge.language.asides import asides_in
from panout_scorer.judge.language.dictionary import fold
from panout_scorer.judge.language.forecast import Act
from panout_scorer.judge.language.glossary import Role
from panout_scorer.judge.language.people import leading_name
from panout_scorer.judge.language.quantities import Bound, bound_in
from panout_scorer.judge.language.terms import terms_of
from panout_scorer.judge.passages import Passage, blank, keep, passage_of, squash, tickets_in

_MOST_PARTS, _MOST_JOINTS = 6, 30
_LEAST_PART_WEIGHT = 0.6
_REACH_OF_A_TENSE, _REACH_OF_A_JOINT = 20, 40
_REACH_OF_A_NOT = re.compile("[^,;]{0,25}")
_DETAILED = 8


@dataclass(frozen=True, slots=True, eq=False)
class Part:
    """One of several things that a prediction lists."""

    topic: Passage
    """Its own words, with those that all the parts share."""
    own: Passage


@dataclass(frozen=True, slots=True, eq=False)
class Claim:
    text: str
    squashed: str
    topic: Passage
    parts: tuple[Part, ...]
    for_commit: bool
    is_forecast: bool
    """It is worded in the future, so a record that repeats it reports nothing."""
    predicate: int
    """Where the words after "will" start."""
    negative: bool
    slips: bool
    """It is negative because it predicts a delay."""
    is_unclear: bool
    """It has a negative tone, and the rules cannot tell whether that turns it round."""
    wording: str
    """As written, or for a negative one, as a forecast of the event that it denies."""
    act: Act | None
    bound: Bound | None
    person: str | None
    """Who will do it, squashed."""
    by_anyone: bool
    """A question or a complaint is predicted, which need not come from the owner."""
    tickets: frozenset[str]

    @property
    def describes_change(self) -> bool:
        """It reads like a release note: it has no tense, and expects a commit."""
        return self.for_commit and not self.is_forecast

    @property
    def needs_its_owner(self) -> bool:
        return not (self.by_anyone or self.negative)

    @property
    def topics(self) -> list[Passage]:
        return [self.topic, *(part.topic for part in self.parts)]


@lru_cache(maxsize=10_000)
def claim_of(text: str, expected: str, has_owner: bool) -> Claim:
    folded = fold(text)
    for_commit = expected == SignalType.GITHUB_COMMIT
    asides = asides_in(folded, for_commit)
    gist = reduce(blank, asides.spans, folded)
    marker = _future_marker(gist, for_commit) or ((0, 0) if asides.look_ahead else None)
    # A line with no tense that expects a commit describes a change, and every word is subject.
    describes_change = for_commit and marker is None
    core, act, bound, person = gist, None, None, None
    negative, negation, slip, by_anyone = False, None, None, False
    if not describes_change:
        for reason in forecast.RATIONALE.regex.finditer(_outline(core, for_commit)):
            core = blank(core, reason.span())
        negation, slip = _denials(core, for_commit, marker[1] if marker else 0)
        # "Will not slip" says that it will happen. "Will slip, and will not be ready" does not.
        cancels = negation and slip and _REACH_OF_A_NOT.fullmatch(core, negation[1], slip[0])
        negative = bool(negation or slip) and not cancels
        for span in filter(None, (negation, slip)):
            core = blank(core, span)
        core, act = _without_act(core, expected, marker[0] if marker else 0)
        core = forecast.PLUMBING.blank(core) if for_commit else core
        core = forecast.DEADLINE.blank(forecast.HEDGES.blank(core))
        core = _without_doers(core, marker) if marker else core
        core, person = _without_person(core, marker, has_owner)
        counts_plainly = not act and "的问题" not in core
        if bound := bound_in(_outline(core, for_commit), counts_plainly):
            core = _without_counted_party(blank(core, bound.span), bound)
        for span in filter(None, [marker, *forecast.future_markers(core)]):
            core = blank(core, span)
        if act in forecast.ACTS:
            by_anyone = person is None and act is not Act.TELL
            core = forecast.SPEAKERS.blank(core)
            core = forecast.WHEN.blank(core) if act is Act.ASK else core
        if marker and (act in forecast.ACTS or not passage_of(core).actions - {"finish"}):
            core = _without_crowd(core, marker, act in forecast.ACTS)
    if not terms_of(core):
        core = folded
    divisible = not (negative or bound or (describes_change and len(terms_of(core)) > 8))
    return Claim(
        text=folded,
        squashed=squash(folded),
        topic=passage_of(core),
        parts=_parts(core, gist, marker, for_commit) if divisible else (),
        for_commit=for_commit,
        is_forecast=marker is not None,
        predicate=marker[1] if marker else len(folded),
        negative=negative,
        is_unclear=not (for_commit or negation or act or bound)
        and marker is not None
        and bool(forecast.NEGATIVE_TONE.search(_clause_from(core, marker[1]))),
        slips=negative and slip is not None,
        wording=" ".join((_affirmed(gist, negation, slip) if negative else gist).split()),
        act=act,
        bound=bound,
        person=person,
        by_anyone=by_anyone,
        tickets=tickets_in(folded),
    )


def _outline(core: str, for_commit: bool) -> str:
    """The 19 of "fix the login when a password has over 19 characters" is no target to reach."""
    return forecast.CIRCUMSTANCES.blank(core) if for_commit else core


def _future_marker(folded: str, for_commit: bool) -> Span | None:
    others = (pattern.search(folded) for pattern in (forecast.NEGATION, forecast.BARE_FUTURE))
    markers = forecast.future_markers(folded) + [match.span() for match in others if match]
    if not markers:
        return (0, 0) if forecast.has_due_date(folded) else None
    start, end = markers[0]
    # In "Fix a crash that will occur when…", the tense belongs to the fault.
    follows_a_deed = any(term.word.action for term in terms_of(folded[:start]))
    if for_commit and follows_a_deed and not forecast.DEADLINE.search(folded):
        rest = forecast.SLIP.search(folded[end:]) or _verbs(folded, (end, end + _REACH_OF_A_TENSE))
        is_fault = forecast.DESCRIBES_A_FIX.search(folded[end:])
        return markers[0] if rest and not is_fault else None
    return markers[0]


def _denials(core: str, for_commit: bool, predicate: int) -> tuple[Span | None, Span | None]:
    """Where it says that the thing will not happen, and where that it will be late."""
    negation, slip = forecast.NEGATION.search(core), forecast.SLIP.search(core)
    clause = _clause_from(core, predicate)
    if predicate and not (negation or any(act.search(clause) for act in forecast.ACTS.values())):
        negation = forecast.UNABLE.regex.search(core, predicate, predicate + len(clause))
    if negation and re.match(r"\W*(?:超过|高于|低于|少于|exceed)", core[negation.end() :]):
        return None, None
    is_a_fault = negation and forecast.A_FAULT.search(core[negation.start() :])
    if is_a_fault or (
        negation and forecast.ONLY_MENTIONS.search(core[max(predicate - 4, 0) : negation.start()])
    ):
        negation = None
    if negation and for_commit:
        fixes = forecast.DESCRIBES_A_FIX.search(core[negation.start() :])
        is_after_its_verb = negation.re is forecast.UNABLE.regex
        delivery = core[predicate if is_after_its_verb else negation.end() - 1 :]
        if fixes or not (slip or forecast.DELIVERY.search(delivery)):
            negation = None
    if slip and not (negation or forecast.future_markers(core[: slip.start()])):
        slip = None
    if slip and for_commit and terms_of(_clause_from(core, slip.end()))[1:]:
        slip = None
    if slip and forecast.ONLY_MENTIONS.search(core[: slip.start()]):
        slip = None
    return negation.span() if negation else None, slip.span() if slip else None


def _clause_from(text: str, start: int) -> str:
    return text[start:].partition(",")[0]


def _affirmed(folded: str, negation: Span | None, slip: Span | None) -> str:
    swaps = [(slip, "be done on time" if folded.isascii() else "如期完成")] if slip else []
    if negation:
        swaps.append((negation, _opposite(folded, negation, is_alone=slip is None)))
    for (start, end), words in sorted(swaps, reverse=True):
        folded = folded[:start] + words + folded[end:]
    return forecast.RATIONALE.blank(folded)


def _opposite(folded: str, negation: Span, is_alone: bool) -> str:
    cue = folded[slice(*negation)].lower()
    if forecast.UNABLE.search(f"做{cue}"):
        return cue.replace("不", "得") if "不" in cue else ""
    if not cue.isascii():
        return ("会有" if cue.endswith("有") else "会") if is_alone else " "
    if cue.endswith(("no", "nobody", "no one", "none of")) and not cue.startswith("will"):
        return "someone" if cue.endswith(("one", "body")) else "some"
    return " " if forecast.future_markers(blank(folded, negation)) else " will "


def _without_act(core: str, expected: str, predicate: int) -> tuple[str, Act | None]:
    if expected == SignalType.STATUS_CHANGE:
        core, acts = forecast.STATUS_WORDING.blank(core), forecast.STATES
    elif expected == SignalType.GITHUB_COMMIT or expected == SignalType.ACTION_COMPLETED:
        return core, None
    else:
        acts = forecast.ACTS
    for act, pattern in acts.items():
        if cue := pattern.regex.search(core, predicate):
            # A report that something is finished is judged as any other report of it would be.
            is_of_a_deed = act is Act.TELL and forecast.DEED.search(core[cue.end() :])
            return blank(core, cue.span()), None if is_of_a_deed else act
    return core, None


def _without_doers(core: str, first: Span) -> str:
    """In 預期後端會上線 the doer stands between two markers of the tense."""
    start = 0
    second = [span for span in forecast.future_markers(core) if span[0] >= first[1]][:1]
    for marker in [first, *([] if core[: first[0]].strip() else second)]:
        if doer := forecast.DOER.search(core[start : marker[0]]):
            core = blank(core, (start + doer.start(), start + doer.end()))
        start = marker[1]
    return core


def _without_person(core: str, marker: Span | None, has_owner: bool) -> tuple[str, str | None]:
    named = leading_name(core[: marker[0]] if marker and marker[0] else core)
    if named is None:
        return core, None
    (start, end), surely = named
    is_subject = marker is not None and not core[end : marker[0]].strip()
    is_passive = marker is not None and re.match(r"\s*(?:be\b|被)", core[marker[1] :])
    if surely or (has_owner and is_subject and not is_passive):
        return blank(core, (start, end)), squash(core[start:end])
    return core, None


def _without_crowd(core: str, marker: Span, speaks: bool) -> str:
    """Couriers who complain, or managers who finish their reviews, seldom say what they are."""
    crowd = forecast.CROWD.search(core[: marker[0]])
    rest = core[marker[1] :]
    is_passive = re.match(r"\s*(?:be\b|get\b|被)", rest)
    acts = (speaks and not is_passive) or re.match(r"\s*(?:finish|complete|完成)", rest)
    return blank(core, crowd.span()) if crowd and acts and _weight(rest) > 1 else core


def _without_counted_party(core: str, bound: Bound) -> str:
    """Each of "three customers" appears in its record by name, not as a customer."""
    party = forecast.PARTY.regex.match(core, bound.span[1])
    return blank(core, party.span()) if party and bound.is_tally else core


def _parts(core: str, gist: str, marker: Span | None, for_commit: bool) -> tuple[Part, ...]:
    pieces = _pieces(core, marker, for_commit)
    if not 1 < len(pieces) <= _MOST_PARTS:
        return ()
    shared: list[Span] = []
    if marker and marker[1] <= pieces[0][1]:
        # "The page will support A and B": every part has the subject.
        shared, pieces[0] = [(0, marker[0])], (marker[1], pieces[0][1])
    elif marker and marker[0] >= pieces[-1][0]:
        # "A and B will ship": every part has the predicate.
        shared, pieces[-1] = [(marker[1], len(core))], (pieces[-1][0], marker[0])
    start, end = pieces[-1]
    has_own_head = any("的" in core[slice(*piece)] for piece in pieces[:-1])
    if (head := core.find("的", start, end)) > start and not (
        has_own_head or _verbs(core, (start, head))
    ):
        # 首頁和商品頁的設計稿: every part has the noun at the end.
        shared, pieces[-1] = [*shared, (head, end)], (start, head)
    verbs = _verbs(core, pieces[0])[:1] or _verbs(core, pieces[-1])[-1:]
    clauses = [start for start, _ in forecast.future_markers(gist)[1:]]
    parts = []
    for piece in pieces:
        # "…and the app will ship" is a sentence of its own.
        has_subject = any(_weight(core[piece[0] : n]) for n in clauses if piece[0] < n < piece[1])
        borrowed = [] if has_subject else shared if _verbs(core, piece) else shared + verbs
        topic = passage_of(keep(core, [piece, *borrowed]))
        parts.append(Part(topic, own=passage_of(keep(core, [piece]))))
    return tuple(parts)


def _pieces(core: str, marker: Span | None, for_commit: bool) -> list[Span]:
    """The stretches between conjunctions, each with something of its own to say."""
    edges, joints = [0], list(forecast.CONJUNCTION.regex.finditer(core))
    # Each joint costs a reading of the whole text, and so many make no list of a few parts.
    if len(joints) > _MOST_JOINTS:
        return [(0, len(core))]
    # The more a change is detailed, the likelier that "and" only details it further.
    is_detailed = for_commit and _weight(core) > _DETAILED
    fault = forecast.ONE_FAULT.search(core) if for_commit else None
    for joint in joints:
        # In 會跟廠商開會 nothing stands between the tense and 跟, which there means "with".
        start = marker[1] if marker and edges[-1] < marker[1] < joint.end() else edges[-1]
        before, after = core[start : joint.start()], core[joint.end() :]
        opening = terms_of(after[:_REACH_OF_A_JOINT])[:1]
        starts_a_deed = any(term.word.role in (Role.ACTION, Role.VERB) for term in opening)
        is_aside = forecast.OPENS_ASIDE.search(before) or forecast.CLOSES_ASIDE.search(after)
        lists = starts_a_deed or not (is_aside or is_detailed)
        lists &= not (fault and fault.start() < joint.start() < fault.end())
        if lists and min(_weight(before), _weight(after)) >= _LEAST_PART_WEIGHT:
            edges += joint.span()
        if len(edges) > 2 * _MOST_PARTS:
            break
    return list(pairwise([*edges, len(core)]))[::2]


def _weight(text: str) -> float:
    return sum(term.word.weight for term in terms_of(text))


def _verbs(core: str, span: Span) -> list[Span]:
    terms = terms_of(core[span[0] : span[1]], span[0])
    return [term.span for term in terms if term.word.role in (Role.ACTION, Role.VERB)]
