import { Field, InputType, ObjectType } from 'type-graphql';
import { connectionOf } from '../../../graphql/pagination';
import { Identified } from '../../../graphql/payload';
import { DateTime } from '../../../graphql/scalars';

@ObjectType('Subscriber', { description: 'One address, with its latest consent to the newsletter.' })
export class SubscriberType extends Identified {
  @Field(() => String)
  name!: string;

  @Field(() => String)
  email!: string;

  @Field(() => String, { description: 'The form that was used.' })
  source!: string;

  @Field(() => String, { description: 'The words that stood beside the button.' })
  consentText!: string;

  @Field(() => String, { description: 'The network address from which consent came.' })
  consentAddress!: string;

  @Field(() => DateTime)
  subscribedAt!: Date;

  @Field(() => DateTime, { nullable: true })
  unsubscribedAt!: Date | null;
}

export const SubscriberConnection = connectionOf('Subscriber', SubscriberType);

@InputType('SubscriberFilter')
export class SubscriberFilter {
  @Field(() => Boolean, { nullable: true })
  subscribed?: boolean | null;

  @Field(() => String, { nullable: true })
  search?: string | null;
}

@InputType('NewsletterSubscribeInput')
export class NewsletterSubscribeInput {
  @Field(() => String)
  name!: string;

  @Field(() => String)
  email!: string;

  @Field(() => String, { description: '`newsletter_signup` for the home page, or `footer_newsletter`.' })
  source!: string;

  @Field(() => String, { nullable: true, description: 'For the action that `source` names. See `humanChallenge`.' })
  proof?: string | null;
}
