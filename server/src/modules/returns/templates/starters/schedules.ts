// Each adds a section to the year's checklist of the clients who have its tag.
import type { RequestTemplate } from '../template.entity';
import { amount, choice, date, file, ifYes, section, text, yesNo } from './lines';

export const farm: RequestTemplate = {
  id: 'farm',
  name: 'Farm',
  forKind: null,
  forTag: 'Farm',
  yearly: true,
  items: [
    ...section(
      'Farm income',
      choice('farm-kind', 'What does the farm mainly produce?', {
        choices: ['Grain and oilseeds', 'Livestock', 'Both', 'Something else'],
        lasting: true,
      }),
      file('Farm income and expenses', 'Your ledger or totals by kind, with the bank statements for the year.'),
      file('Grain tickets and livestock sales', "Each buyer's yearly summary will do."),
      ifYes(
        yesNo('farm-deferred', 'Did you defer any sales to next year?', { required: true }),
        amount('farm-deferred-total', 'How much did you defer?'),
      ),
      ifYes(
        yesNo('farm-programs', 'Are you in AgriStability, AgriInvest or crop insurance?', { lasting: true }),
        file('Farm program statements', 'Any AGR-1 slip, and the statement from each program.'),
      ),
    ),
    ...section(
      'Farm assets',
      file(
        'Crops, livestock and inputs on hand',
        'Quantities and values at year end. Mark what you bought rather than raised.',
      ),
      ifYes(
        yesNo('farm-equipment', 'Did you buy, sell or trade equipment?'),
        file('Farm equipment bills of sale', 'With the trade-in value, and any lease or loan papers.'),
      ),
      ifYes(
        yesNo('farm-land', 'Did you buy, sell or transfer land?', { required: true }),
        text('farm-land-description', 'Which land?', {
          hint: 'Its legal description, such as the quarter, section, township and range.',
        }),
        file('Papers for the land', "The agreement, and the lawyer's statement of adjustments."),
      ),
      file('Farm loan statements', 'The balance at year end, and the interest paid. Include cash advances.'),
    ),
  ],
};

export const rental: RequestTemplate = {
  id: 'rental',
  name: 'Rental',
  forKind: 'PERSON',
  forTag: 'Rental',
  yearly: true,
  items: section(
    'Rental',
    text('rental-address', 'What is the address of each rental?', { required: true, lasting: true }),
    text('rental-owners', 'Who owns it, and in what shares?', { lasting: true }),
    amount('rental-income', 'How much rent did you collect?', { required: true, hint: 'Before any expenses.' }),
    file(
      'Rental expenses',
      'Property tax, insurance, utilities, repairs and fees, with the mortgage statement that shows the interest.',
    ),
    yesNo('rental-short-term', 'Was any of it a short-term rental?'),
    ifYes(
      yesNo('rental-improved', 'Did you renovate, or buy appliances or furniture?'),
      file('Invoices for rental improvements', 'Keep these apart from repairs.'),
    ),
    ifYes(
      yesNo('rental-changed', 'Did you buy or sell a rental, or move into or out of one?', { required: true }),
      date('rental-changed-on', 'On what date?'),
      file('Papers for the rental', 'The statement of adjustments, or an appraisal if its use changed.'),
    ),
  ),
};

export const selfEmployed: RequestTemplate = {
  id: 'self-employed',
  name: 'Self-employed',
  forKind: 'PERSON',
  forTag: 'Self-employed',
  yearly: true,
  items: [
    ...section(
      'Your business',
      text('business-activity', 'What is the business called, and what does it do?', { required: true, lasting: true }),
      amount('business-sales', 'What were its sales for the year?', { required: true, hint: 'Without GST or PST.' }),
      file('Business income and expenses', 'Your ledger, or totals by kind.'),
      yesNo('business-gst', 'Is it registered for GST?', { lasting: true }),
      ifYes(
        yesNo('business-equipment', 'Did you buy or sell equipment?'),
        file('Business equipment invoices', 'With the date and the price.'),
      ),
    ),
    ...section(
      'Vehicle and home office',
      ifYes(
        yesNo('business-vehicle', 'Do you use a vehicle for the business?', { lasting: true }),
        text('business-distance', 'How many kilometres did you drive for the business, and in all?'),
        file('Vehicle costs', 'Fuel, insurance, repairs, and interest or lease payments.'),
      ),
      ifYes(
        yesNo('business-home', 'Do you work from home?', { lasting: true }),
        text('business-home-area', 'How large are the work space and the whole home?', { lasting: true }),
        file('Home office costs', 'Heat, power, insurance, property tax, and mortgage interest or rent.'),
      ),
    ),
  ],
};
