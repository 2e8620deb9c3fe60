"""From the timelines of a claim and of its parts to one reading."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from panout.evidence import SourceType
from panout.judgement import Citation, Finding, Span
from panout_scorer.judge.alignment import MATCHED
from panout_scorer.judge.claims import Claim, Part
from panout_scorer.judge.language.forecast import CONJUNCTION
from panout_scorer.judge.language.quantities import Bound, amounts_in
from panout_scorer.judge.reading import Reading
from panout_scorer.judge.timeline import Ground, Timeline

_PARTIAL = (Finding.SUPPORTS_PART, Finding.OTHER_OWNER, Finding.CORROBORATES)
_SUPPORT = (Finding.SUPPORTS, *_PARTIAL)
_LIKELY = 0.5
_POSSIBLE = 0.4
_FAINT = 0.1
_WORTH_CITING = 0.01
_MOST_CITATIONS = 15
_SUREST = 0.99
# A third place would change with every unrelated record, and each change is a new score.
_PLACES = 2


def summarise(version: str, claim: Claim, whole: Timeline, parts: Sequence[Timeline]) -> Reading:
    grounds = whole.grounds
    missing: tuple[Span, ...] = ()
    if claim.bound:
        grounds = _against_bound(claim.bound, grounds)
        missing = (claim.bound.span,)
    elif parts:
        grounds, missing = _across_parts(claim.parts, grounds, [part.grounds for part in parts])
    disputed = {g.sighting.index for timeline in (whole, *parts) for g in timeline.disputed}
    firm = [g for g in grounds if g.strength >= _LIKELY]
    last = max(firm, key=lambda ground: ground.sighting.order, default=None)
    return Reading(
        judge_version=version,
        negative=claim.negative,
        undecided=claim.is_unclear,
        whole=_published(_strongest(grounds, [Finding.SUPPORTS])),
        part=_published(_strongest(grounds, _PARTIAL)),
        conflicting=last is not None and last.sighting.index in disputed,
        citations=_citations(grounds, missing),
    )


def _strongest(grounds: Iterable[Ground], findings: Sequence[Finding] = _SUPPORT) -> float:
    return max((g.strength for g in grounds if g.finding in findings), default=0.0)


def _against_bound(bound: Bound, grounds: list[Ground]) -> list[Ground]:
    """Support must state an amount that meets the bound, or add up to a count that does."""
    single = [g for g in grounds if g.strength >= _LIKELY and _stated(g, bound) is None]
    things = {thing for ground in single for thing in _things(ground)}
    tallied = bound.is_tally and bound.is_met_by(len(things))
    judged = []
    for ground in grounds:
        amount = _stated(ground, bound)
        if (
            ground.finding not in _SUPPORT
            or tallied
            or (amount is None and (bound.is_in_passing or ground.sighting.is_entire))
            or (amount and bound.is_met_by(amount))
            or (amount == 0 and bound.is_met_by(0))
        ):
            judged.append(ground)
        elif bound.is_tally and amount != 0:
            judged.append(_as_part(ground))
        elif amount is None:
            judged.append(replace(ground, strength=ground.strength / 2))
        else:
            judged.append(Ground(ground.sighting, Finding.CONTRADICTS))
    return judged


def _stated(ground: Ground, bound: Bound) -> float | None:
    match = ground.sighting.match
    if match is None or match.candidate.document.is_prose:
        return ground.sighting.amount
    amounts = bound.comparable(amounts_in(match.alignment.passage.text))
    return amounts[-1].value if amounts else None


def _things(ground: Ground) -> list[object]:
    """What tells one counted thing from the next: its name, or else its own record."""
    record, match = ground.sighting.record, ground.sighting.match
    if match and match.candidate.document.is_prose:
        added = match.alignment.added
        names = [term.word.key for term in added if term.is_name]
        if len(names) > 1 and CONJUNCTION.search(match.alignment.passage.text):
            return [*names]
        if names := names or [term.word.key for term in added if not term.word.is_listed]:
            return [names[0]]
    is_message = record.source_type is SourceType.PERSON_REFLECTION
    return [record.profile_id if is_message else record.source_id]


def _across_parts(
    parts: Sequence[Part], whole: list[Ground], each: list[list[Ground]]
) -> tuple[list[Ground], tuple[Span, ...]]:
    """A part is shown by a record of its own, or by one of the whole claim that has its words."""
    shown = [
        [g for g in (*own, *whole) if g.finding in _SUPPORT and _shows(g, part)]
        for part, own in zip(parts, each, strict=True)
    ]
    strengths = [_strongest(grounds) for grounds in shown]
    settled = min(_strongest(grounds, [Finding.SUPPORTS]) for grounds in shown)
    support = [ground for grounds in shown for ground in grounds]
    others = [g for grounds in (whole, *each) for g in grounds if g.finding not in _SUPPORT]
    missing = tuple(p.own.span for p, s in zip(parts, strengths, strict=True) if s < _LIKELY)
    if settled >= _POSSIBLE:
        # The claim is as sure as its weakest part.
        return [replace(g, strength=min(g.strength, settled)) for g in support] + others, ()
    loose = [_as_part(g) for g in whole if g.finding in _SUPPORT and g not in support]
    partial = [*map(_as_part, support), *loose]
    # With as many telling records as parts, each part may have its own.
    if len({g.sighting.index for g in partial if g.strength >= _LIKELY}) >= len(parts):
        return [replace(g, strength=min(g.strength, _POSSIBLE)) for g in partial] + others, missing
    return partial + others, missing


def _shows(ground: Ground, part: Part) -> bool:
    match = ground.sighting.match
    if match is None or (ground.sighting.is_entire and match.alignment.topic is not part.topic):
        return ground.sighting.is_entire
    alignment = match.alignment
    is_prose = match.candidate.document.is_prose
    matches = alignment.found if is_prose else alignment.found_anywhere
    found = {term.word: m for term, m in zip(alignment.topic.terms, matches, strict=True)}
    own = [term.word for term in part.own.terms]
    covered = sum(word.weight for word in own if found.get(word, 0) >= MATCHED)
    is_own_search = alignment.topic is part.topic
    return covered > (0 if is_own_search else sum(word.weight for word in own) / 2)


def _as_part(ground: Ground) -> Ground:
    if ground.finding is Finding.SUPPORTS:
        return replace(ground, finding=Finding.SUPPORTS_PART)
    return ground


def _citations(grounds: Iterable[Ground], missing: tuple[Span, ...]) -> tuple[Citation, ...]:
    """Each record once, for the most that it says."""

    def weight(ground: Ground) -> tuple[float, bool, float, int]:
        decisive = ground.finding in (Finding.UNDONE, Finding.REVERTS)
        relevance = ground.sighting.relevance
        strength = ground.strength if ground.strength >= _FAINT else 0
        return -strength, not (decisive and relevance >= _LIKELY), -relevance, ground.sighting.index

    best: dict[int, Ground] = {}
    for ground in sorted(grounds, key=weight):
        if ground.sighting.relevance >= _WORTH_CITING:
            best.setdefault(ground.sighting.index, ground)
    return tuple(_citation(ground, missing) for ground in list(best.values())[:_MOST_CITATIONS])


def _citation(ground: Ground, missing: tuple[Span, ...]) -> Citation:
    sighting, finding = ground.sighting, ground.finding
    record, match = sighting.record, sighting.match
    if sighting.relevance < (_FAINT if finding in _SUPPORT or sighting.barred else _LIKELY):
        finding = Finding.OTHER_THING
    if finding not in (Finding.SUPPORTS_PART, Finding.CONTRADICTS):
        missing = ()
    is_doubtful = sighting.relevance < 0.7
    if match and is_doubtful and not missing:
        lacking = [term for term in match.alignment.lacking if term.word.weight >= _LIKELY]
        missing = tuple(term.span for term in lacking[:4])
    return Citation(
        evidence_id=record.evidence_id,
        source_type=record.source_type,
        source_id=record.source_id,
        event_time=record.event_time,
        finding=finding,
        match_strength=_published(ground.strength),
        relevance=_published(sighting.relevance),
        quote=sighting.quote,
        terms=tuple(t.span for t in match.alignment.shared if t.word.weight >= _LIKELY)
        if match
        else (),
        missing=missing,
        joined_on=sighting.joined_on,
    )


def _published(probability: float) -> float:
    return round(min(probability, _SUREST), _PLACES)
