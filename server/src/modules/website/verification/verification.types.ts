import { Field, ObjectType } from 'type-graphql';

@ObjectType('HumanChallenge', { description: 'The ways in which this visitor may make the `proof` that a form takes.' })
export class HumanChallenge {
  @Field(() => String, {
    description: 'An ALTCHA challenge as JSON. The proof is `altcha:`, then `{ challenge, solution }` as JSON.',
  })
  altcha!: string;

  @Field(() => String, {
    nullable: true,
    description: 'The address of the reCAPTCHA script, if keys are set. The proof is `recaptcha:`, then its token.',
  })
  recaptcha!: string | null;
}
