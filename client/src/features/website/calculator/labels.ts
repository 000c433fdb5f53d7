import type { PerScenario } from '#common/tax/compare';
import type { Figure } from '#common/tax/scenario';
import type { AmountName } from './draft';

export const SCENARIO_NAMES: PerScenario<string> = { salary: 'Salary', dividend: 'Dividend', t4a: 'Service fee' };

export const AMOUNT_OF: PerScenario<AmountName> = {
  salary: 'salaryAmount',
  dividend: 'dividendAmount',
  t4a: 't4aAmount',
};

export const FIGURE_LABELS: Record<Figure, string> = {
  corporateTaxableIncome: 'Corporate taxable income',
  employerCpp: 'Employer CPP',
  employerEi: 'Employer EI',
  corporateTax: 'Corporate tax',
  netCashInCorp: 'Net cash in the corporation',
  grossSalary: 'Gross salary',
  actualDividend: 'Dividend paid',
  grossIncome: 'Gross fee income',
  personalTaxableIncome: 'Personal taxable income',
  employeeCpp: 'Employee CPP',
  selfEmployedCpp: 'Self-employed CPP',
  employeeEi: 'Employee EI',
  federalTax: 'Federal tax',
  provincialTax: 'Saskatchewan tax',
  personalTax: 'Personal tax',
  netCashIndividual: 'Net cash in your pocket',
  totalTaxPaid: 'Total tax paid',
  totalCombinedNetCash: 'Total combined net cash',
  cppBought: 'CPP bought',
  rrspRoom: 'New RRSP room',
};
