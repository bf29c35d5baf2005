package cairn.generate;

import static org.junit.jupiter.api.Assertions.assertEquals;

import cairn.api.Dice;
import cairn.api.Spec;
import cairn.api.Variable;
import cairn.input.CaseValues;
import cairn.input.CaseWriter;
import cairn.input.Declared;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A spec's planned tests, drawn in this process without a model. */
final class Drawn {
    /** One test: what it is called once it is drawn, its file and the values of its first case. */
    record File(String name, String purpose, String text, CaseValues tape, RelaxedOptions concessions) {
        long[] all(Variable variable) {
            return IntStream.range(0, tape.size())
                    .filter(at -> tape.variable(at).equals(variable))
                    .mapToLong(tape::number)
                    .toArray();
        }

        long get(Variable variable) {
            return all(variable)[0];
        }

        List<String> words(Variable variable) {
            return IntStream.range(0, tape.size())
                    .filter(at -> tape.variable(at).equals(variable))
                    .mapToObj(tape::text)
                    .toList();
        }
    }

    final Declared declared;
    final CaseGenerator drawer;
    final TestPlan plan;

    Drawn(Spec spec) {
        this(Declared.of(spec));
    }

    Drawn(Declared declared) {
        this.declared = declared;
        drawer = new CaseGenerator(declared.format(), declared.limits(), List.of("keyword"))
                .meeting(declared.format(), Optional.empty());
        plan = new TestPlan(drawer);
    }

    /** Every test that a suite would take if it had room, but for those that cannot be drawn. */
    List<File> all() {
        return Stream.of(plan.corners(), plan.shaped(), plan.scales(), plan.landmarks())
                .flatMap(List::stream)
                .filter(test -> drawer.canFollow(test.steering()))
                .map(this::draw)
                .toList();
    }

    File planned(String name) {
        return draw(plan.all().stream()
                .filter(test -> test.name().equals(name))
                .findFirst()
                .orElseThrow());
    }

    /** Asserts that the file is valid. */
    File draw(PlannedTest test) {
        List<CaseValues> cases = new ArrayList<>();
        RelaxedOptions concessions = drawer.cases(test.steering(), Dice.named(1, test.name()), cases::add);
        String text = CaseWriter.text(declared.format(), cases);
        assertEquals(List.of(), declared.validate(text).findings(), test.name());
        PlannedTest drawn = test.asDrawn(concessions);
        return new File(drawn.name(), drawn.purpose(), text, cases.get(0), concessions);
    }
}
