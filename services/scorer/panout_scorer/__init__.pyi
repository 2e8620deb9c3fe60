# All that other packages may use of this service.

from .backends.baselines import log_odds as log_odds
from .backends.registry import (
    CASCADE as CASCADE,
    FAMILIES as FAMILIES,
    LLM as LLM,
    LOCAL as LOCAL,
    SIMPLEST_FIRST as SIMPLEST_FIRST,
    UNNAMED_MODEL as UNNAMED_MODEL,
    Backend as Backend,
    backend_named as backend_named,
    family_of as family_of,
    is_current as is_current,
)
from .backends.runner import (
    BackendAnswer as BackendAnswer,
    BackendRunner as BackendRunner,
    Prepared as Prepared,
)
from .cache import Cache as Cache
from .choice import EVERY_FAMILY as EVERY_FAMILY, current_choice as current_choice
from .doubts import doubted as doubted, rival_zone as rival_zone
from .hindsight import already_true_on_demand as already_true_on_demand
from .history import (
    citations_of as citations_of,
    has_readings as has_readings,
    promoted_backends as promoted_backends,
    scores_of as scores_of,
)
from .judge.reading import Reading as Reading
from .judge.verdicts import decide as decide
from .local import LocalJudge as LocalJudge, cases_of as cases_of, load_judge as load_judge
from .models.files import (
    GRANITE as GRANITE,
    MODELS as MODELS,
    fetch_model as fetch_model,
    model_folder as model_folder,
)
from .models.settings import ModelSettings as ModelSettings
from .questions import retry_failed as retry_failed
from .readers.remote.asking import Asker as Asker, CachedAnswers as CachedAnswers
from .readers.remote.batch import (
    Batch as Batch,
    read_results as read_results,
    write_requests as write_requests,
)
from .readers.remote.exchange import Failure as Failure
from .readers.remote.forecasts import forecast_finder as forecast_finder
from .readers.remote.probe import probe_server as probe_server
from .readings import Explanation as Explanation, explain_scores as explain_scores
from .scoring import Scorer as Scorer
from .service import build_service as build_service
from .store import (
    request_scoring as request_scoring,
    request_undecided as request_undecided,
    scoring_rows as scoring_rows,
)
from .verify import Verified as Verified, verify_predictions as verify_predictions
