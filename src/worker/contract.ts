// Every type that the page knows of the layers below it. The methods themselves are listed in `api/index.ts`.
export type { Changeset, RowHandle } from '../edit/changeset';
export type { Answer, ImportOptions } from '../edit/import/options';
export type { Animation } from '../game/animations/read-animations';
export type { ReactionChange } from '../game/factions/changes';
export type { Difference } from '../game/factions/differences';
export type { ComparedValue, StepTrace } from '../game/factions/explain';
export type { Audience, Criteria, FinderResult, Match, Wanted, Wish } from '../game/factions/finder';
export type { HostileTemplate, Hostility, PlayerSide, SidedRace } from '../game/factions/hostility';
export type { FactionChoice } from '../game/factions/lookup';
export type { AxisLabels, Order } from '../game/factions/matrix/axis';
export type { CellKind, CellReaction } from '../game/factions/matrix/cell-codes';
export type { CellWindow } from '../game/factions/matrix/matrix';
export type { Overview } from '../game/factions/overview';
export type { Direction } from '../game/factions/pair';
export type { FactionRelation, Profile, RelationName } from '../game/factions/profile';
export type { FactionRef, PlayerClass, Race } from '../game/factions/read-tables';
export type { SlotTrace, Standing } from '../game/factions/reputation';
export type { FactionStanding, StanceDetails, TemplateStance } from '../game/factions/stances';
export type { Reaction, TemplateRef } from '../game/factions/template';
export type { Relation } from '../game/spells/relations';
export type { CellPlace } from '../game/spells/rows';
export type { TextPart } from '../game/spells/spell-text';
export type { Tooltip as SpellTooltip } from '../game/spells/tooltip';
export type { Badge, CellValue, RowLink } from '../query/cell-value';
export type { ColumnFacts, ColumnInfo } from '../query/column-info';
export type { Sides } from '../query/compare/compare-cells';
export type { DiffCell } from '../query/compare/diff-cells';
export type { DiffColumnInfo } from '../query/compare/diff-grid';
export type { Change } from '../query/compare/diff-tables';
export type { CopyOptions } from '../query/export/clipboard';
export type { FormChoice } from '../query/export/forms';
export type { CellTerm, ColumnFilter } from '../query/filter/column-terms';
export type { RowAddress } from '../query/keys';
export type { ColumnProfile } from '../query/profile';
export type { ValueCount } from '../query/value-choices';
export type { HintQuestion } from '../workspace/filter-hints';
export type { FieldSpan, RecordField } from '../query/record-fields';
export type { SearchHit } from '../query/search';
export type { ColumnIndex } from '../query/table';
export type { TextEncoding } from '../query/text-block';
export type { Flag, Term } from '../schema/meaning';
export type { CellType, LayoutSource } from '../schema/schema';
export type { AnimationDetails, AnimationTree } from './api/animations';
export type { ColumnInView } from './api/column';
export type { DiffInfo, DiffRecord, DiffViewInfo } from './api/compare';
export type { PlayerParams } from './api/factions';
export type { CellRef, EditAbility, FieldOption } from './api/edit';
export type { TakePlan } from './api/languages';
export type { MatrixLayout, Tile } from './api/matrix';
export type { RecordInfo } from './api/record';
export type { Place } from './api/search';
export type { RowSpan, RowWindow, TableInfo, ViewInfo, WindowRow } from './api/table';
export type { ShownTalent, ShownTree } from './api/talents';
export type { Failure, FilterMistake, Method, Params, Reply, Result, WorkerEndpoint } from './protocol';
export type { DiffSpec, DiffViewSpec } from '../workspace/compare/diff-views';
export type { TableVerdict } from '../workspace/compare/overview';
export type { OriginKind } from '../workspace/definitions/folder';
export type { ChosenRows, EditAction } from '../workspace/editing/actions';
export type { EditPlan, EditPreview, PointerCount, SampleCell } from '../workspace/editing/plan';
export type { Before, FilterReading, MatrixSpec } from '../workspace/factions';
export type { DropContents, FileCopy, UsedFile } from '../workspace/files-in-use';
export type { ImportPlan, RowList } from '../workspace/import/plan-import';
export type { LanguagePlan } from '../workspace/import/plan-languages';
export type {
  Choices,
  Drop,
  DroppedFile,
  DropReport,
  FileChoices,
  FileId,
  Side,
  StoredDrop,
  WorkspaceInput,
} from '../workspace/input';
export type { ProblemsSoFar } from '../workspace/problems/find-problems';
export type { Problem, ProblemRows } from '../workspace/problems/problem';
export type { Refusal } from '../workspace/scan-drop';
export type { CopySummary, DropSummary, TableSummary, WorkspaceSummary } from '../workspace/summary';
export type { ViewSpec } from '../workspace/views';
export type { Level, ProblemKind } from '../common/problem';
export type { SortTerm } from '../common/sort-terms';
