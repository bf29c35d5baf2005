package cairn.generate;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cairn.Volume;
import cairn.api.Dice;
import cairn.api.Input;
import cairn.api.Spec;
import cairn.api.Variable;
import cairn.generate.shape.ShapeParameters;
import cairn.input.CaseValues;
import cairn.input.CaseWriter;
import cairn.input.Specimen;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Every input that a stress test generates, mutates or enumerates is valid. */
class StressInputsTest {
    private static void assertValid(GeneratedTests drawn, Optional<List<CaseValues>> file) {
        file.map(cases -> CaseWriter.text(drawn.declared.format(), cases))
                .ifPresent(text ->
                        assertEquals(List.of(), drawn.declared.validate(text).errors(), text));
    }

    @ParameterizedTest
    @EnumSource
    void tunedShapesAndEditsAreValid(Specimen specimen) {
        checkTunedShapesAndEdits(specimen, 6);
    }

    @Volume
    @ParameterizedTest
    @EnumSource
    void tunedShapesAndEditsAreValidForManySeeds(Specimen specimen) {
        checkTunedShapesAndEdits(specimen, 30);
    }

    private static void checkTunedShapesAndEdits(Specimen specimen, int seeds) {
        GeneratedTests drawn = new GeneratedTests(specimen.declared);
        CaseReplayer<?> replayer = new CaseReplayer<>(drawn.declared.format(), drawn.declared.limits());
        CaseMutator edits = new CaseMutator(
                new ValueMutator(replayer, drawn.generator, drawn.declared.limits()),
                List.of(0L, 7L, 1L << 60),
                List.of("ab", "#"));
        Dice dice = new Dice(1);
        Set<String> edited = new HashSet<>();
        for (int seed = 0; seed < seeds; seed++) {
            CaseValues values = drawn.generator.oneCase(
                    new ParameterizedOptions(drawn.generator, false).of(new ShapeParameters(seed), 1), dice);
            assertValid(drawn, replayer.asFile(List.of(values)));
            for (int edit = 0; edit < 10; edit++) {
                Optional<List<CaseValues>> file =
                        edits.mutate(values, values, dice).map(List::of).flatMap(replayer::asFile);
                assertValid(drawn, file);
                file.ifPresent(cases -> edited.add(CaseWriter.text(drawn.declared.format(), cases)));
            }
        }
        assertTrue(edited.size() > 3, edited.toString());
    }

    /** By Cayley's formula there are 1 + 3 trees, and their edges may be in any order and either direction. */
    @Test
    void theDomainOfSmallTreesHasEachOnce() {
        GeneratedTests trees = new GeneratedTests(new Spec() {
            final Variable n = count("n", 2, 3);
            final Variable edges = tree(n);

            @Override
            protected void input(Input in) {
                in.line(n);
                in.edges(edges);
            }
        });
        assertEquals(2 + 3 * 2 * 4, CaseEnumerator.allCases(trees.generator).size());
    }
}
