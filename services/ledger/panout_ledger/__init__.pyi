# All that other packages may use of this service.

from .admission import admit as admit
from .advice import repeat_key as repeat_key, wording_problems as wording_problems
from .amendments import (
    ChangeTier as ChangeTier,
    change_tier as change_tier,
    note_zone as note_zone,
    version_of as version_of,
)
from .corrections import Replace as Replace, replace_prediction as replace_prediction
from .imports import import_predictions as import_predictions
from .listing import (
    expected_signal_types as expected_signal_types,
    first_verdict as first_verdict,
    is_recorded as is_recorded,
    prediction_rows as prediction_rows,
    prediction_texts as prediction_texts,
    review_summaries as review_summaries,
)
from .naming import give_names as give_names, names_for as names_for
from .results import count_results as count_results, results_in_order as results_in_order
from .reviews import (
    Dismiss as Dismiss,
    dismiss_review as dismiss_review,
    open_rejections as open_rejections,
)
from .routes import by_id as by_id, router as router
from .service import build_service as build_service
from .statuses import refresh_statuses as refresh_statuses, sweep_statuses as sweep_statuses
from .taking_back import latest_imports as latest_imports, take_back as take_back
from .written import import_file as import_file
