/** Tables that only a database of accounts or of characters has, in any core. */
const PRIVATE_TABLE =
  /^(account(_\w+)?|battlenet_\w+|realmlist|realmcharacters|ip_banned|logs_ip_actions|characters|character_\w+|item_instance|mail|mail_items|guild|guild_(member|bank|rank|eventlog)\w*|arena_team\w*|auctionhouse_bids|gm_tickets?|petition(_sign)?|corpse|group_member|global_priv)$/i;
const PRIVATE_DATABASE = /(^|_)(auth|logon|realmd?|accounts?|char|chars|characters?)\d*$/i;
const PRIVATE_COLUMN =
  /^(sha_pass_hash|verifier|session_?key\w*|password|passwd|email|last_ip|totp_secret)$/i;

interface Statement {
  readonly kind: string;
  readonly database?: string;
  readonly table?: string;
  readonly columns?: readonly string[];
  readonly declaration?: { readonly columns: readonly { readonly name: string }[] };
}

/** Whether a statement may hold players' data. */
export function isPrivateTable({
  kind,
  database = '',
  table = '',
  columns,
  declaration,
}: Statement): boolean {
  if (kind !== 'create' && kind !== 'insert' && kind !== 'skipped') return false;
  const names = columns ?? declaration?.columns.map(({ name }) => name) ?? [];
  return (
    PRIVATE_TABLE.test(table) ||
    PRIVATE_DATABASE.test(database) ||
    names.some((name) => PRIVATE_COLUMN.test(name))
  );
}
