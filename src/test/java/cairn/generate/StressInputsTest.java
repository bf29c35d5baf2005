package cairn.generate;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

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

/** Whatever a hunt makes, in any of its ways, is valid. */
class StressInputsTest {
    private static void assertValid(Drawn drawn, Optional<List<CaseValues>> file) {
        file.map(cases -> CaseWriter.text(drawn.declared.format(), cases))
                .ifPresent(text ->
                        assertEquals(List.of(), drawn.declared.validate(text).findings(), text));
    }

    @ParameterizedTest
    @EnumSource
    void tunedShapesAndEditsAreValid(Specimen specimen) {
        Drawn drawn = new Drawn(specimen.declared);
        CaseReplayer<?> replay = new CaseReplayer<>(drawn.declared.format(), drawn.declared.limits());
        CaseEdits edits = new CaseEdits(
                new ValueEdits(replay, drawn.drawer, drawn.declared.limits()),
                List.of(0L, 7L, 1L << 60),
                List.of("ab", "#"));
        Dice dice = new Dice(1);
        Set<String> edited = new HashSet<>();
        for (int seed = 0; seed < 30; seed++) {
            CaseValues tape = drawn.drawer.oneCase(
                    new ParameterizedOptions(drawn.drawer, false).of(new ShapeParameters(seed), 1), dice);
            assertValid(drawn, replay.asFile(List.of(tape)));
            for (int edit = 0; edit < 10; edit++) {
                Optional<List<CaseValues>> file =
                        edits.of(tape, tape, dice).map(List::of).flatMap(replay::asFile);
                assertValid(drawn, file);
                file.ifPresent(cases -> edited.add(CaseWriter.text(drawn.declared.format(), cases)));
            }
        }
        assertTrue(edited.size() > 3, edited.toString());
    }

    /** By Cayley's formula there are 1 + 3 trees, and their edges stand in any order and either way round. */
    @Test
    void theDomainOfSmallTreesHasEachOnce() {
        Drawn trees = new Drawn(new Spec() {
            final Variable n = count("n", 2, 3);
            final Variable edges = tree(n);

            @Override
            protected void input(Input in) {
                in.line(n);
                in.edges(edges);
            }
        });
        assertEquals(2 + 3 * 2 * 4, Domain.of(trees.drawer).size());
    }
}
