# All that other packages may use of this service.

from .config import Config as Config, load_config as load_config
from .connecting import (
    connect_source as connect_source,
    request_sync as request_sync,
    try_source as try_source,
)
from .connections import (
    CONNECTION_SECRETS as CONNECTION_SECRETS,
    Connect as Connect,
    ConnectionKind as ConnectionKind,
)
from .erasure import Erase as Erase, erase as erase
from .line_receiver import WEBHOOK_JOBS as WEBHOOK_JOBS
from .notes import keep_notes as keep_notes
from .people import (
    Merge as Merge,
    SeenName as SeenName,
    merge_names as merge_names,
    seen_names as seen_names,
)
from .probe import probe_source as probe_source
from .replay import read_sources_again as read_sources_again
from .retirement import ForgetSource as ForgetSource, forget_source as forget_source
from .routes import router as router
from .runs import (
    Progress as Progress,
    SyncOutcome as SyncOutcome,
    make_known as make_known,
    run_source as run_source,
)
from .search import (
    MOST_COUNTED as MOST_COUNTED,
    StoredRecord as StoredRecord,
    count_records as count_records,
    messages_around as messages_around,
    records_by_id as records_by_id,
    search_records as search_records,
)
from .service import build_service as build_service
from .sources.base import Collected as Collected, Context as Context
from .sources.files import FileSource as FileSource
from .sources.local import (
    EXPORTS as EXPORTS,
    combine as combine,
    read_file as read_file,
    read_repository as read_repository,
    read_source as read_source,
)
from .sources.notes import collect_notes as collect_notes, texts_in as texts_in
from .states import (
    SourceState as SourceState,
    SyncRun as SyncRun,
    line_groups as line_groups,
    source_states as source_states,
)
from .sync import sync_batch as sync_batch
from .uploads import Upload as Upload, upload_evidence as upload_evidence
