import * as v from 'valibot';
import { failureOf } from '../client/worker-client';
import { showMessage } from '../controls/messages';
import { usePreferences, type Preferences, type TableSettings } from '../work/preferences';
import { fromStored, toStored, UnusableData, type Fields, type StoredFormat } from './stored-format';

/** Only what the user has changed, so that the rest follows the defaults of the day. */
type SavedPreferences = Partial<Preferences>;

// In localStorage, as the theme and the panes are needed for the first paint.
const KEY = 'dbc-viewer.preferences';

const TABLE = v.object({
  visibility: v.optional(v.record(v.string(), v.boolean())),
  order: v.optional(v.array(v.string())),
  pinned: v.optional(v.array(v.string())),
  widths: v.optional(v.record(v.string(), v.number())),
  formats: v.optional(v.record(v.string(), v.picklist(['names', 'decimal', 'hex']))),
  showsAllLocales: v.optional(v.boolean()),
  hides: v.optional(v.picklist(['empty', 'constant'])),
} satisfies Fields<TableSettings>);

const FORMAT: StoredFormat<SavedPreferences> = {
  migrations: [],
  shape: v.object({
    theme: v.optional(v.picklist(['system', 'light', 'dark'])),
    showsTableList: v.optional(v.boolean()),
    showsRecord: v.optional(v.boolean()),
    hidesEmptyFields: v.optional(v.boolean()),
    factionRules: v.optional(v.string()),
    showsDescriptions: v.optional(v.boolean()),
    firstId: v.optional(v.number()),
    tables: v.optional(v.record(v.string(), TABLE)),
  } satisfies Fields<SavedPreferences>),
};

let hasWarned = false;
let stopSaving: (() => void) | undefined;

/** Throws if storage is blocked or the settings are newer. Damaged ones are not worth keeping. */
function read(): SavedPreferences {
  const stored = localStorage.getItem(KEY);
  try {
    return stored === null ? {} : fromStored(FORMAT, JSON.parse(stored));
  } catch (error) {
    if (error instanceof UnusableData && error.reason === 'newer') throw error;
    return {};
  }
}

function changedFields<Value extends object>(now: Value, before: Value): Partial<Value> {
  const changed = Object.entries(now).filter(([key, value]) => value !== before[key as keyof Value]);
  return Object.fromEntries(changed) as Partial<Value>;
}

/** Writes the change alone, so that what another tab has set meanwhile stays. */
function saveChange(now: Preferences, before: Preferences): void {
  try {
    const saved = read();
    const tables = { ...saved.tables, ...changedFields(now.tables, before.tables) };
    const next = { ...saved, ...changedFields(now, before), tables };
    localStorage.setItem(KEY, JSON.stringify(toStored(FORMAT, next)));
  } catch (error) {
    const cause =
      error instanceof UnusableData
        ? 'The saved settings are from a newer version of the viewer, and are left as they are.'
        : `The browser’s storage is full or blocked: ${failureOf(error).message}`;
    if (!hasWarned) showMessage({ severity: 'warning', text: `Your settings last until a reload. ${cause}` });
    hasWarned = true;
  }
}

export function rememberPreferences(): void {
  try {
    usePreferences.setState(read());
  } catch {
    // The defaults serve, and the first change says why it is not saved.
  }
  stopSaving = usePreferences.subscribe(saveChange);
}

export function forgetPreferences(): void {
  stopSaving?.();
  usePreferences.setState(usePreferences.getInitialState());
  stopSaving = usePreferences.subscribe(saveChange);
  localStorage.removeItem(KEY);
}
