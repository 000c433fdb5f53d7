import { Ctx, Mutation, Query, Resolver } from 'type-graphql';
import { fieldsOf } from '#common/firm/fields';
import { Needs } from '../../../graphql/access';
import { Input } from '../../../graphql/arguments';
import type { Viewer } from '../../../graphql/context';
import { settingsToFix } from './left-to-do';
import type { FirmSettingsService } from './settings.service';
import { FirmPayload, FirmSettingsType, FirmUpdateInput, SettingToFixType } from './settings.types';

const given = (fields: object): object =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null && value !== undefined));

@Resolver()
export class FirmSettingsResolver {
  constructor(private readonly services: { firmSettings: FirmSettingsService }) {}

  @Needs('settings')
  @Query(() => FirmSettingsType)
  async firm(): Promise<FirmSettingsType> {
    return fieldsOf(await this.services.firmSettings.read());
  }

  @Needs('settings')
  @Query(() => [SettingToFixType], { description: 'Sample values that are left, and unlikely prices.' })
  async settingsToFix(): Promise<SettingToFixType[]> {
    return settingsToFix(await this.services.firmSettings.read());
  }

  @Needs('settings')
  @Mutation(() => FirmPayload, { description: 'Takes effect everywhere at once. What was issued stays as issued.' })
  async firmUpdate(
    @Ctx('viewer') viewer: Viewer,
    @Input(FirmUpdateInput) { was, ...fields }: FirmUpdateInput,
  ): Promise<FirmPayload> {
    return { firm: fieldsOf(await this.services.firmSettings.update(viewer, given(fields), was && given(was))) };
  }
}
