# All that other packages may use of this service.

from .alerts.alert_store import (
    Silence as Silence,
    acknowledge_alert as acknowledge_alert,
    list_alerts as list_alerts,
    page_of_alerts as page_of_alerts,
    silence_alert as silence_alert,
)
from .alerts.checker import RuleChecker as RuleChecker
from .alerts.rules import ABOUT_PREDICTORS as ABOUT_PREDICTORS
from .alerts.silences import (
    NewSilence as NewSilence,
    add_silence as add_silence,
    end_silence as end_silence,
    list_silences as list_silences,
)
from .alerts.wording import alert_headline as alert_headline, one_line as one_line
from .figures.daily_totals import rebuild_totals as rebuild_totals
from .figures.figure_queries import (
    Dimension as Dimension,
    Order as Order,
    calibration as calibration,
    overall_figures as overall_figures,
    ranked_figures as ranked_figures,
)
from .figures.formulas import DELTA_CASES as DELTA_CASES
from .figures.gauges import exposition as exposition
from .figures.recent_queries import GateCounts as GateCounts, counted_at_gate as counted_at_gate
from .figures.skill import Conclusion as Conclusion, OutcomeCount as OutcomeCount
from .figures.trends import version_rates as version_rates, weekly_rates as weekly_rates
from .gate.conditions import WEEK as WEEK, gate_period as gate_period
from .gate.gate_store import (
    GateDecision as GateDecision,
    decide_gate as decide_gate,
    list_gates as list_gates,
)
from .memory.edits import (
    EditLesson as EditLesson,
    EditNotes as EditNotes,
    MemoryNotes as MemoryNotes,
    edit_lesson as edit_lesson,
    edit_notes as edit_notes,
)
from .memory.prompt import memory_as_markdown as memory_as_markdown
from .memory.recall import learning_memory as learning_memory
from .notify.deliveries import list_deliveries as list_deliveries, requeue as requeue
from .notify.mirroring import refresh_alertmanagers as refresh_alertmanagers
from .notify.notices import recovered as recovered
from .notify.probe import probe_role as probe_role, try_channels as try_channels
from .report.content import (
    Miss as Miss,
    Report as Report,
    ReportGroup as ReportGroup,
    Scope as Scope,
    main_language as main_language,
    most_telling as most_telling,
    quotes_of as quotes_of,
    report_of as report_of,
)
from .report.report_queries import load_report as load_report
from .routes import router as router
from .service import build_service as build_service
