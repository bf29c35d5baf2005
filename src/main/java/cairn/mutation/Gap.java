package cairn.mutation;

import cairn.judge.SolvedTest;
import cairn.search.Counterexample;

/**
 * A mutant that passes every test, with valid inputs that reject it.
 *
 * @param found the drawn input that first did
 * @param witness the same, shrunk
 */
record Gap(Mutant mutant, SolvedTest found, Counterexample witness) {}
