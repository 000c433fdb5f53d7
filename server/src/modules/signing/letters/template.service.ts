import { letterAsText, letterLabels, letterTemplateSchema } from '#common/validation/signing';
import type { Viewer } from '../../../graphql/context';
import { isUuid, type Transaction } from '../../../platform/database';
import type { Platform } from '../../../platform/platform';
import { notFound, parseInput } from '../../../platform/refusal';
import type { AuditServices } from '../../audit';
import { STARTER } from './starter';
import { LetterTemplate } from './template.entity';

type Content = Omit<LetterTemplate, 'id'>;

const BLANK: Content = { name: '', body: '', renews: false };

const isTemplateId = (id: string): boolean => id === STARTER.id || isUuid(id);

export class LetterTemplateService {
  constructor(
    private readonly platform: Platform,
    private readonly use: AuditServices,
  ) {}

  /** The starter first, as the firm has edited it. */
  async list(em: Transaction = this.platform.db.em()): Promise<LetterTemplate[]> {
    const saved = await em.findAll(LetterTemplate, { orderBy: { name: 'asc' } });
    return [saved.find(({ id }) => id === STARTER.id) ?? STARTER, ...saved.filter(({ id }) => id !== STARTER.id)];
  }

  async find(id: string): Promise<LetterTemplate | undefined> {
    return (await this.list()).find((template) => template.id === id);
  }

  async save(
    viewer: Viewer,
    { id, was: given, ...input }: Content & { id: string; was?: Content | null },
  ): Promise<void> {
    const { audit, edits } = this.use;
    if (!isTemplateId(id)) throw notFound('Template');
    const [mine, was] = [parseInput(letterTemplateSchema, input), given && parseInput(letterTemplateSchema, given)];
    await this.change(async (tx) => {
      const stored = (await this.list(tx)).find((template) => template.id === id);
      const edit = stored
        ? { was, theirs: { name: stored.name, body: stored.body, renews: stored.renews } }
        : { was: BLANK, theirs: BLANK };
      const { values, changes } = await edits.merge<Content>(tx, viewer, id, {
        ...edit,
        labels: letterLabels,
        asText: letterAsText,
        mine,
      });
      await tx.upsert(LetterTemplate, { id, ...values });
      if (changes.length > 0)
        audit.record(tx, 'TEMPLATE_SAVED', viewer, { recordId: id, detail: values.name, changes });
    });
  }

  /** The starter goes back to its first text. Letters that have been sent stay as they are. */
  async delete(viewer: Viewer, id: string): Promise<void> {
    if (!isTemplateId(id)) return;
    await this.change(async (tx) => {
      const template = await tx.findOne(LetterTemplate, id);
      if (!template) return;
      const changes = [{ key: 'body', label: letterLabels.body, from: template.body, to: null }];
      this.use.audit.record(tx, 'TEMPLATE_DELETED', viewer, { recordId: id, detail: template.name, changes });
      tx.remove(template);
    });
  }

  /** A row lock would not do: the starter has no row until it is edited. */
  private change(work: (tx: Transaction) => Promise<void>): Promise<void> {
    return this.platform.db.transaction(async (tx) => {
      await tx.execute('lock table letter_template in share row exclusive mode');
      await work(tx);
    });
  }
}
