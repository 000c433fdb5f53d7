import { formatDate } from '#common/time';
import type { Config, S3Config } from '../platform/config';
import { keyId } from '../platform/keys/keyring';

export const LOOK_ALIKES = /[0OIl]/;

const bucketLines = (prefix: string, { endpoint, bucket, region, accessKeyId, secretAccessKey }: S3Config): string[] =>
  Object.entries({
    ENDPOINT: endpoint,
    BUCKET: bucket,
    REGION: region,
    ACCESS_KEY_ID: accessKeyId,
    SECRET_ACCESS_KEY: secretAccessKey,
  }).map(([name, value]) => `${prefix}${name}=${value}`);

/** What someone needs who has only the backups and this page. Plain text, so that it prints from anywhere. */
export function recoverySheet(firmName: string, { appUrl, backups, secrets }: Config, now: Date): string {
  const { masterKey = '', oldMasterKeys, sessionSecret } = secrets;
  const settings = [
    `MASTER_KEY=${masterKey}`,
    ...(oldMasterKeys.length > 0 ? [`OLD_MASTER_KEYS=${oldMasterKeys.join()}`] : []),
    `SESSION_SECRET=${sessionSecret}`,
    ...(backups.bucket ? bucketLines('BACKUP_S3_', backups.bucket) : [`BACKUP_DIR=${backups.folder}`]),
  ];
  const hint = LOOK_ALIKES.test(masterKey) ? '' : ' It has no zero, capital O, capital I or small L.';
  return `RECOVERY SHEET
${[firmName, appUrl, `Made on ${formatDate(now)}`].filter(Boolean).join('\n')}

Print this, lock it away from the server and the backups, and delete the file.
Without the master key, nobody can open a document or a backup.
With it, anyone who has a backup can.

${settings.map((line) => `    ${line}`).join('\n')}

The master key's id is ${keyId(masterKey)}.${hint}

IF THE SERVER IS LOST

1. Install Quarter Section on a new one, with an empty PostgreSQL database.
2. Make a file named .env with the lines above. Add DATABASE_URL, the address
   of that database. Change BACKUP_DIR if the backups are now somewhere else.
3. See what there is, bring back the newest, and check it:

    npx quarter-section backups list
    npx quarter-section backups restore
    npx quarter-section verify

4. Run npx quarter-section setup, which keeps these keys and asks for the rest.
5. Run npx quarter-section start. Everyone signs in as before.

After a change of master key, run setup again for a new sheet. Keep this one
for as long as any backup that was made with its key.
`;
}
