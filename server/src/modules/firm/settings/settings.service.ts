import { mergeEdit, narrowed } from '#common/edits';
import { adoptSettings } from '#common/firm/current';
import { fieldsOf, type FirmFields, firmLabels, listsAsText } from '#common/firm/fields';
import { isSampleText } from '#common/firm/samples';
import { type FirmSettings, type ShownPicture, startingSettings } from '#common/firm/settings';
import { firmSchema } from '#common/validation/firm';
import type { Viewer } from '../../../graphql/context';
import type { Config } from '../../../platform/config';
import type { Database, Transaction } from '../../../platform/database';
import { DomainEvent } from '../../../platform/domain-event';
import type { Platform } from '../../../platform/platform';
import { parseInput, Refusal } from '../../../platform/refusal';
import type { Actor, AuditService } from '../../audit';
import type { LogoService } from '../logos/logo.service';
import type { PictureService } from '../pictures/picture.service';
import { Watched } from '../watched';
import { applyFields, requireHoursInOrder, withConsequences } from './apply-fields';
import { StoredSettings, THE_ROW } from './settings.entity';

const EDITED = { labels: firmLabels, asText: listsAsText };
const WAYS_TO_PAY = ['eTransferEmail', 'cardLink', 'paymentNote'] as const;

function settingsIn(row: StoredSettings | null, { mode, appUrl }: Config): FirmSettings {
  const settings = { ...startingSettings, ...row?.settings, revision: row?.revision ?? 0 };
  // A real site must not tell search engines that it lives at the sample's address.
  return mode === 'production' && appUrl && isSampleText(settings.siteUrl)
    ? { ...settings, siteUrl: appUrl }
    : settings;
}

/** For a command that migrates nothing, and so may meet a database that has no settings yet. */
export async function readSettings(db: Database, config: Config): Promise<FirmSettings> {
  const { rows } = await db.query("select to_regclass('firm_settings') is not null as found");
  return settingsIn(rows[0].found ? await db.em().findOne(StoredSettings, THE_ROW) : null, config);
}

const gone = (field: string): Refusal =>
  new Refusal({ code: 'PICTURE_GONE', field, message: 'That picture is no longer here. Please choose it again.' });

/** Keeps `firm`, in `#common/firm/current`, as it is stored, and changes it. */
export class FirmSettingsService {
  /** This person is changing where clients are told to send money. A handler may refuse. */
  readonly waysToPayChanging = new DomainEvent<Viewer>();
  private readonly watched: Watched<FirmSettings>;

  constructor(
    private readonly platform: Platform,
    private readonly use: { audit: AuditService; logos: LogoService; pictures: PictureService },
  ) {
    const { db, config, log, catchUp } = platform;
    const read = async (known: FirmSettings): Promise<FirmSettings> => {
      const { rows } = await db.query('select revision from firm_settings');
      const isCurrent = (rows[0]?.revision ?? 0) === known.revision;
      return isCurrent ? known : settingsIn(await db.em().findOne(StoredSettings, THE_ROW), config);
    };
    this.watched = new Watched(settingsIn(null, config), read, log);
    catchUp.add(async () => adoptSettings(await this.watched.get()));
    use.logos.deleted.on(async (tx, { viewer, id }) => {
      if ((await this.read(tx)).logo?.id === id) await this.change(tx, viewer, { logoId: '' });
    });
  }

  /** As the app or a command starts. A firm's own firm.ts is stored, so that it outlasts the checkout that held it. */
  async load(): Promise<void> {
    if (!isSampleText(startingSettings.name)) {
      const row = { id: THE_ROW, revision: 1, settings: startingSettings, isFromSource: true };
      await this.platform.db.em().upsert(StoredSettings, row, { onConflictAction: 'ignore' });
    }
    adoptSettings(await this.watched.load());
  }

  async read(em: Transaction = this.platform.db.em()): Promise<FirmSettings> {
    return settingsIn(await em.findOne(StoredSettings, THE_ROW, { disableIdentityMap: true }), this.platform.config);
  }

  /** Changes the fields that are given. `actor` is null on the command line. */
  update(actor: Viewer | null, input: object, was?: Partial<FirmFields> | null): Promise<FirmSettings> {
    const mine = parseInput(firmSchema, input);
    return this.platform.db.transaction((tx) => this.change(tx, actor, mine, was));
  }

  private async change(
    tx: Transaction,
    actor: Viewer | null,
    mine: Partial<FirmFields>,
    was?: Partial<FirmFields> | null,
  ): Promise<FirmSettings> {
    // The logos' lock too, and first, since a save may choose a logo while a colleague deletes it.
    await tx.execute('lock table logo, firm_settings in share row exclusive mode');
    const stored = await this.read(tx);
    const theirs = fieldsOf(stored);
    const { values, conflicts } = mergeEdit({ ...EDITED, was: { ...theirs, ...was }, mine, theirs });
    if (conflicts.length > 0) throw new Refusal(...conflicts);
    const fields = withConsequences(theirs, values);
    const { changes } = mergeEdit({ ...EDITED, was: theirs, mine: fields, theirs });
    if (changes.length === 0) return stored;
    if (changes.some(({ key }) => /(?:Opens|Closes)$/.test(key))) requireHoursInOrder(fields);
    if (actor && WAYS_TO_PAY.some((key) => fields[key] !== theirs[key])) await this.waysToPayChanging.emit(tx, actor);

    const logo = fields.logoId === theirs.logoId ? stored.logo : await this.takeLogo(tx, actor, fields.logoId);
    const hasNewIcon = fields.iconId && fields.iconId !== theirs.iconId;
    if (hasNewIcon && !(await this.use.pictures.keep(tx, [fields.iconId]))) throw gone('iconId');
    const settings = { ...applyFields(stored, fields), logo, revision: stored.revision + 1 };
    await tx.upsert(StoredSettings, { id: THE_ROW, revision: settings.revision, settings, isFromSource: false });

    const logged = changes.map((change) =>
      change.key.endsWith('Id')
        ? { ...change, from: change.from && 'the earlier picture', to: change.to && 'a new picture' }
        : narrowed(change),
    );
    const detail = changes.map(({ label }) => label).join(', ');
    this.use.audit.record(tx, 'SETTINGS_CHANGED', actor, { detail, changes: logged });
    this.platform.db.afterCommit(tx, () => this.platform.catchUp.run());
    return settings;
  }

  /** The site's logo is also the one that a new invoice starts with. */
  private async takeLogo(tx: Transaction, actor: Actor | null, id: string): Promise<ShownPicture | null> {
    if (!id) return null;
    const logo = await this.use.logos.find(id, tx);
    if (!logo) throw gone('logoId');
    await this.use.logos.makeDefault(tx, actor, logo);
    await this.use.pictures.publishLogo(tx, logo);
    return { id: logo.id, width: logo.width, height: logo.height };
  }
}
