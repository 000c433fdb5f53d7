import { Field, InputType, ObjectType } from 'type-graphql';
import { type FirmFields, textLabels } from '#common/firm/fields';
import { OPTIONAL_PAGES } from '#common/firm/settings';
import { Payload } from '../../../graphql/payload';
import { WAS } from '../../../graphql/was';

const OPTIONAL = { nullable: true };

@ObjectType('SocialLink')
@InputType('SocialLinkInput')
class SocialLink {
  @Field(() => String)
  label!: string;

  @Field(() => String)
  url!: string;
}

@ObjectType('Testimonial')
@InputType('TestimonialInput')
class Testimonial {
  @Field(() => String)
  quote!: string;

  @Field(() => String)
  name!: string;

  @Field(() => String, { defaultValue: '' })
  business!: string;
}

@ObjectType('Plan')
@InputType('PlanInput')
class Plan {
  @Field(() => String, { ...OPTIONAL, description: 'Left out for a new plan. It stays when the plan is renamed.' })
  id?: string;

  @Field(() => String)
  name!: string;

  @Field(() => String, { defaultValue: '' })
  description!: string;

  @Field(() => String, { description: 'Dollars a month, as typed: 250 or $1,234.50.' })
  price!: string;

  @Field(() => Boolean, { defaultValue: false })
  popular!: boolean;

  @Field(() => Boolean, { defaultValue: false, description: 'It also has all that the plan before it has.' })
  addsToPrevious!: boolean;

  @Field(() => [String], { defaultValue: [] })
  features!: string[];
}

const DESCRIPTIONS: Partial<Record<keyof FirmFields, string>> = {
  shortName: 'Fits under an icon. Blank, it is taken from the name.',
  nearby: 'Names, with commas between them.',
  position: 'Latitude and longitude, as in 50.4452, -104.6189.',
  days: 'As in Mon-Fri.',
  colour: 'As in #17453b. One too light to read is darkened where it is used.',
  logoId: 'One of `logos`, or blank.',
  iconId: 'From `pictureUpload`, or blank.',
  gstRate: 'A percentage.',
  pstRate: 'A percentage.',
  hiddenPages: `Any of ${OPTIONAL_PAGES.join(', ')}.`,
};

/** Gives a class a field for each setting. */
const WithSettings =
  (nullable: boolean): ClassDecorator =>
  ({ prototype }) => {
    const lists = { social: [SocialLink], plans: [Plan], testimonials: [Testimonial], hiddenPages: [String] };
    const texts = Object.keys(textLabels).map((name) => [name, String] as const);
    for (const [name, type] of [...texts, ...Object.entries(lists)]) {
      Field(() => type, { nullable, description: DESCRIPTIONS[name as keyof FirmFields] })(prototype, name);
    }
  };

@ObjectType('FirmSettings')
@WithSettings(false)
export class FirmSettingsType {}

@InputType('FirmSettingsInput')
@WithSettings(true)
class FirmSettingsInput {}

@InputType('FirmUpdateInput', { description: 'A setting that is left out, or null, stays as it is. Blank clears one.' })
export class FirmUpdateInput extends FirmSettingsInput {
  @Field(() => FirmSettingsInput, WAS)
  was?: object | null;
}

@ObjectType('SettingToFix')
export class SettingToFixType {
  @Field(() => String, { description: 'sample, price, or doubt for what may be meant.' })
  kind!: string;

  @Field(() => String)
  field!: string;

  @Field(() => String)
  problem!: string;

  @Field(() => String, { description: 'The screen on which it is changed.' })
  path!: string;
}

@ObjectType('FirmPayload')
export class FirmPayload extends Payload {
  @Field(() => FirmSettingsType, OPTIONAL)
  firm?: FirmSettingsType;
}
