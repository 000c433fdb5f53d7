import type { RequestTemplate } from '../template.entity';
import { amount, choice, date, file, ifYes, section, text, yesNo } from './lines';

const MARITAL = ['Single', 'Married', 'Living common-law', 'Separated', 'Divorced', 'Widowed'];

export const personalReturn: RequestTemplate = {
  id: 'personal-return',
  name: 'Personal tax return',
  forKind: 'PERSON',
  forTag: null,
  yearly: true,
  items: [
    ...section(
      'About you',
      choice('marital-status', 'What was your marital status on December 31?', {
        choices: MARITAL,
        required: true,
        lasting: true,
      }),
      ifYes(
        yesNo('marital-change', 'Did it change during the year?'),
        date('marital-change-on', 'When did it change?'),
      ),
      ifYes(
        yesNo('moved', 'Did you move?'),
        text('moved-to', 'What is your new address?'),
        date('moved-on', 'When did you move?'),
      ),
      ifYes(
        yesNo('dependants', 'Do you support children or other dependants?', { lasting: true }),
        text('dependant-names', 'Their names and dates of birth', {
          lasting: true,
          hint: 'Leave out social insurance numbers.',
        }),
        file("Child care and children's activities", 'Receipts that name the child and the caregiver.'),
      ),
      yesNo('citizen', 'Are you a Canadian citizen?', { lasting: true }),
    ),
    ...section(
      'Your slips',
      file(
        "Last year's notice of assessment",
        'It shows your RRSP room and what you carry forward. It is in CRA My Account.',
      ),
      file('Employment slips (T4)', 'One from each employer.'),
      file('Pension and benefit slips', 'T4A, T4A(P), T4A(OAS), T4E, T4RSP, T4RIF and T5007.'),
      file(
        'Investment slips and statements',
        'T3, T5, T5008 and T5013, with the cost of anything you sold. T3 slips can arrive in April.',
      ),
      file(
        'RRSP and FHSA contributions',
        "RRSP receipts for the year and the next year's first 60 days, and any T4FHSA slip.",
      ),
    ),
    ...section(
      'Property and other income',
      ifYes(
        yesNo('sold-home', 'Did you sell a home?', {
          required: true,
          hint: 'A sale is reported even when no tax is owed on it.',
        }),
        date('home-bought-on', 'When did you buy it?', { required: true }),
        date('home-sold-on', 'When did you sell it?', { required: true }),
        amount('home-price', 'What did it sell for?'),
        file('Statement of adjustments for the sale', 'Your lawyer gave it to you.'),
      ),
      ifYes(
        yesNo('other-property', 'Did you buy a first home, or sell land, a cabin or cryptocurrency?'),
        file('Property bought or sold', 'Statements that show the dates, the cost and the price.'),
      ),
      ifYes(
        yesNo('other-income', 'Did you have business, farm or rental income that no other section asks about?'),
        file(
          'Business, farm or rental income and expenses',
          'Totals by kind, with vehicle, home office and equipment details.',
        ),
      ),
      ifYes(
        yesNo('foreign', 'Did you earn income or hold property outside Canada?', { required: true }),
        file('Foreign income or property', 'Statements for anything earned or held outside Canada.'),
      ),
    ),
    ...section(
      'Deductions and credits',
      ifYes(
        yesNo('medical', 'Did your family have medical expenses?'),
        file(
          'Medical expenses',
          "Receipts for the whole family, with health plan premiums. A pharmacy's yearly summary will do.",
        ),
      ),
      ifYes(
        yesNo('donations', 'Did you give to a charity or a political party?'),
        file('Donation receipts', 'Official charitable and political receipts.'),
      ),
      ifYes(
        yesNo('studies', 'Did you study, or pay interest on a student loan?'),
        file(
          'Tuition and student loans',
          'The T2202, interest statements, and any Graduate Retention Program certificate.',
        ),
      ),
      ifYes(
        yesNo('work-costs', 'Did you pay dues or work expenses yourself?'),
        file(
          'Dues and employment expenses',
          'Union and professional dues. For work expenses, the T2200 that your employer signed.',
        ),
      ),
      ifYes(
        yesNo('instalments', 'Did you pay tax by instalments?'),
        amount('instalments-paid', 'How much did you pay for the year?'),
      ),
    ),
  ],
};
