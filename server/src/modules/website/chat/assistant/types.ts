export interface WrittenAnswer {
  id: string;
  /** How it is offered to a visitor to tap. */
  question: string;
  /** True standing alone. It may name the firm's details in braces. */
  text: string;
  /** A path on the site, or empty. */
  link: string;
  /** Other ways of asking. */
  phrasings: string[];
  /** The ids of neighbours whose questions its text answers too, so that a tie with them is no reason for doubt. */
  covers?: string[];
  /** Ways of asking that staff added. They outrank the shipped ones. */
  taught?: string[];
  /** It only sends the visitor to a person, and is there so that its questions are not taken for a neighbour's. */
  refers: boolean;
}

export interface Turn {
  from: 'visitor' | 'assistant';
  text: string;
}

export interface Reply {
  /** Plain text, with any link written out in full. */
  text: string;
  /** False when the visitor was offered other questions, or referred to a person. */
  answered: boolean;
  /** Some or all of the message had no answer, so it is one for staff to look at. */
  stumped: boolean;
  /** Questions to tap, each of which has an answer. */
  suggestions: string[];
  /** The visitor has said goodbye. */
  ended: boolean;
}
