import { requestLimits } from '#common/limits';
import { templateSchema } from '#common/validation/request';
import { isUuid } from '../../platform/database';
import type { Platform } from '../../platform/platform';
import { notFound, parseInput, Refusal } from '../../platform/refusal';
import { starterTemplates } from './starter-templates';
import { RequestTemplate } from './template.entity';
import type { RequestTemplateType } from './template.types';

const isStarter = (id: string): boolean => starterTemplates.some((starter) => starter.id === id);

export class TemplateService {
  constructor(private readonly platform: Platform) {}

  /** The starters first, as the firm has edited them, and then the firm's own by name. */
  async list(): Promise<RequestTemplateType[]> {
    const saved = await this.platform.db.em().findAll(RequestTemplate, { orderBy: { name: 'asc' } });
    const starters = starterTemplates.map((starter) => {
      const edited = saved.find(({ id }) => id === starter.id);
      return { ...(edited ?? starter), isStarter: true, isEdited: Boolean(edited) };
    });
    const own = saved.filter(({ id }) => !isStarter(id));
    return [...starters, ...own.map((template) => ({ ...template, isStarter: false, isEdited: false }))];
  }

  async save(id: string, input: unknown): Promise<void> {
    if (!isStarter(id) && !isUuid(id)) throw notFound('Template');
    const { name, items } = parseInput(templateSchema, input);
    await this.platform.db.transaction(async (tx) => {
      if ((await tx.count(RequestTemplate, { id: { $ne: id } })) >= requestLimits.templates) {
        const message = `At most ${requestLimits.templates} templates can be kept. Delete one first.`;
        throw new Refusal({ code: 'TOO_MANY_TEMPLATES', message });
      }
      await tx.upsert(RequestTemplate, { id, name, items: items.map(({ label, hint }) => ({ label, hint })) });
    });
  }

  /** A starter goes back to its original checklist. */
  async delete(id: string): Promise<void> {
    if (isStarter(id) || isUuid(id)) await this.platform.db.transaction((tx) => tx.nativeDelete(RequestTemplate, id));
  }
}
