import type { Database } from '../platform/database';
import { errorCode, errorMessage, StartupError } from '../platform/errors';
import { Refusal } from '../platform/refusal';

const UNKNOWN_AUTHORITY = /SELF_SIGNED|^UNABLE_TO_(?:VERIFY_LEAF_SIGNATURE|GET_ISSUER_CERT)/;
// pg gives its own two errors no code. PostgreSQL's, when it is shut down, are 57P01 to 57P03.
const HUNG_UP = /^Connection terminated|is not queryable$|^57P0[1-3]$/;

const nameOf = (db: Database): string => (db.embedded ? 'the embedded database' : 'the database in DATABASE_URL');

export function cannotConnect(db: Database, error: unknown): StartupError {
  // To libpq, and so in most providers' instructions, sslmode=require means encryption with no check.
  const advice = UNKNOWN_AUTHORITY.test(errorCode(error) ?? '')
    ? " Its certificate is checked even with sslmode=require. Save your provider's CA certificate, and add sslrootcert=/path/to/ca.pem to DATABASE_URL."
    : '';
  return new StartupError(`Cannot connect to ${nameOf(db)}: ${errorMessage(error)}.${advice}`);
}

/** A command whose database goes away, as the embedded one does when the app stops, says so in one line. */
export async function explainingLoss<Result>(db: Database, work: Promise<Result>): Promise<Result> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof StartupError || error instanceof Refusal) throw error;
    const hungUp = HUNG_UP.test(errorCode(error) ?? errorMessage(error));
    if (!hungUp && (await db.query('select 1').catch(() => null))) throw error;
    throw new StartupError(`The connection to ${nameOf(db)} was lost before the command finished. Run it again.`);
  }
}
