import { withStoredRules } from '#common/checklist-lines';
import { mergeEdit } from '#common/edits';
import { requestLimits } from '#common/limits';
import { templateAsText, templateLabels, templateSchema } from '#common/validation/request';
import type { Viewer } from '../../../graphql/context';
import { isUuid, type Transaction } from '../../../platform/database';
import type { Platform } from '../../../platform/platform';
import { notFound, parseInput, Refusal } from '../../../platform/refusal';
import type { AuditService, EditService } from '../../audit';
import { starterTemplates } from './starter-templates';
import { RequestTemplate } from './template.entity';
import type { RequestTemplateSaveInput, RequestTemplateType, TemplateDetailsInput } from './template.types';

type Content = Omit<RequestTemplate, 'id'>;

const BLANK: Content = { name: '', forKind: null, forTag: null, yearly: false, items: [] };

const starterOf = (id: string): Content | undefined => starterTemplates.find((starter) => starter.id === id);
const isStarter = (id: string): boolean => Boolean(starterOf(id));

const contentOf = ({ name, forKind, forTag, yearly, items }: Content): Content => ({
  name,
  forKind,
  forTag,
  yearly,
  items: items.map(({ label, hint, rules }) => ({ label, hint, rules: rules ?? null })),
});

/** What the input leaves out stays as it is stored. */
function read(input: TemplateDetailsInput, stored: Content): Content {
  const { name, forKind = stored.forKind, forTag = stored.forTag, yearly } = input;
  const items = withStoredRules(
    input.items.map(({ label, hint, rules }) => ({ label, hint, rules })),
    stored.items,
  );
  return contentOf(parseInput(templateSchema, { name, forKind, forTag, yearly: yearly ?? stored.yearly, items }));
}

const FIELDS = { labels: templateLabels, asText: templateAsText };

export class TemplateService {
  constructor(
    private readonly platform: Platform,
    private readonly audit: AuditService,
    private readonly edits: EditService,
  ) {}

  /** The starters first, as the firm has edited them, and then the firm's own by name. */
  async list(em = this.platform.db.em()): Promise<RequestTemplateType[]> {
    const saved = await em.findAll(RequestTemplate, { orderBy: { name: 'asc' } });
    const starters = starterTemplates.map((starter) => {
      const edited = saved.find(({ id }) => id === starter.id);
      return { ...(edited ?? starter), isStarter: true, isEdited: Boolean(edited) };
    });
    const own = saved.filter(({ id }) => !isStarter(id));
    return [...starters, ...own.map((template) => ({ ...template, isStarter: false, isEdited: false }))];
  }

  async save(viewer: Viewer, input: RequestTemplateSaveInput): Promise<void> {
    const { id } = input;
    if (!isStarter(id) && !isUuid(id)) throw notFound('Template');
    await this.change(async (tx) => {
      if ((await tx.count(RequestTemplate, { id: { $ne: id } })) >= requestLimits.templates) {
        const message = `At most ${requestLimits.templates} templates can be kept. Delete one first.`;
        throw new Refusal({ code: 'TOO_MANY_TEMPLATES', message });
      }
      const stored = (await tx.findOne(RequestTemplate, id)) ?? starterOf(id);
      // One that a colleague has deleted meanwhile is saved whole, as a new one is.
      const theirs = contentOf(stored ?? BLANK);
      const [mine, was] = [read(input, theirs), stored ? input.was && read(input.was, theirs) : BLANK];
      const { values, changes } = await this.edits.merge<Content>(tx, viewer, id, { ...FIELDS, was, mine, theirs });
      const template = contentOf(parseInput(templateSchema, values));
      await tx.upsert(RequestTemplate, { id, ...template });
      if (changes.length > 0)
        this.audit.record(tx, 'TEMPLATE_SAVED', viewer, { recordId: id, detail: template.name, changes });
    });
  }

  /** A starter goes back to its original checklist. The audit log keeps what was lost. */
  async delete(viewer: Viewer, id: string): Promise<void> {
    if (!isStarter(id) && !isUuid(id)) return;
    await this.change(async (tx) => {
      const template = await tx.findOne(RequestTemplate, id);
      if (!template) return;
      const [theirs, mine] = [contentOf(template), contentOf(starterOf(id) ?? BLANK)];
      const { changes } = mergeEdit<Content>({ ...FIELDS, was: theirs, mine, theirs });
      this.audit.record(tx, 'TEMPLATE_DELETED', viewer, { recordId: id, detail: template.name, changes });
      tx.remove(template);
    });
  }

  /** Changes take turns, and reads go on. A row lock would not do: a starter has no row until it is edited. */
  private change(work: (tx: Transaction) => Promise<void>): Promise<void> {
    return this.platform.db.transaction(async (tx) => {
      await tx.execute('lock table request_template in share row exclusive mode');
      await work(tx);
    });
  }
}
