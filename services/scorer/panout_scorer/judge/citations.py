"""Cites a record's deciding passage by its offsets."""

from panout.evidence import Evidence
from panout.judgement import Citation, Finding, Span
from panout_scorer.judge.mentions import Case
from panout_scorer.judge.terms import is_telling, term_spans, terms_of

_MOST_TERMS = 12


def citation_of(
    case: Case,
    record: Evidence,
    span: Span | None,
    finding: Finding,
    strength: float,
    relevance: float,
) -> Citation:
    """With no span, it quotes the first line."""
    start, end = span or (0, len(record.text.partition("\n")[0]))
    wanted, terms = terms_of(case.text), list[Span]()
    for term, (first, last) in term_spans(record.content[start:end]):
        if term in wanted and is_telling(term):
            # Chinese terms are overlapping pairs of characters, which read better joined.
            is_joined = terms and start + first < terms[-1][1]
            terms.append((terms.pop()[0] if is_joined else start + first, start + last))
    job = case.prediction.hermes_job_id
    return Citation(
        evidence_id=record.evidence_id,
        source_type=record.source_type,
        source_id=record.source_id,
        event_time=record.event_time,
        finding=finding,
        match_strength=round(strength, 3),
        relevance=round(relevance, 3),
        quote=(start, end),
        terms=tuple(terms[:_MOST_TERMS]),
        joined_on=("hermes_job_id",) if job and record.hermes_job_id == job else (),
    )
