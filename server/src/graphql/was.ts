/** The options of an edit's `was` field. */
export const WAS = {
  nullable: true,
  description:
    'The values that the editor started from. Only what differs from them is saved, and it is refused with EDIT_CONFLICT if someone else has since changed the same thing.',
};
