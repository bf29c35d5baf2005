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

/** A spec's planned tests, generated in this process without a model solution. */
final class GeneratedTests {
    /** One generated test: its final name and purpose, its file, and the values of its first case. */
    record File(String name, String purpose, String text, CaseValues values, RelaxedOptions relaxed) {
        long[] all(Variable variable) {
            return IntStream.range(0, values.size())
                    .filter(at -> values.variable(at).equals(variable))
                    .mapToLong(values::number)
                    .toArray();
        }

        long get(Variable variable) {
            return all(variable)[0];
        }

        List<String> words(Variable variable) {
            return IntStream.range(0, values.size())
                    .filter(at -> values.variable(at).equals(variable))
                    .mapToObj(values::text)
                    .toList();
        }
    }

    final Declared declared;
    final CaseGenerator generator;
    final TestPlan plan;

    GeneratedTests(Spec spec) {
        this(Declared.of(spec));
    }

    GeneratedTests(Declared declared) {
        this.declared = declared;
        generator = new CaseGenerator(declared.format(), declared.limits(), List.of("keyword"))
                .withRules(declared.format(), Optional.empty());
        plan = new TestPlan(generator);
    }

    /** Every test that a suite would take if it had room, except those whose shape is known to break a rule. */
    List<File> all() {
        return Stream.of(plan.cornerCases(), plan.shaped(), plan.otherSizes(), plan.specialValues())
                .flatMap(List::stream)
                .filter(test -> generator.canSatisfy(test.options()))
                .map(this::draw)
                .toList();
    }

    File planned(String name) {
        return draw(Stream.of(plan.cornerCases(), plan.shaped(), plan.otherSizes(), plan.mixed(), plan.specialValues())
                .flatMap(List::stream)
                .filter(test -> test.name().equals(name))
                .findFirst()
                .orElseThrow());
    }

    /** Generates a test, and asserts that its file is valid. */
    File draw(PlannedTest test) {
        List<CaseValues> cases = new ArrayList<>();
        RelaxedOptions relaxed = generator.cases(test.options(), Dice.named(1, test.name()), cases::add);
        String text = CaseWriter.text(declared.format(), cases);
        assertEquals(List.of(), declared.validate(text).errors(), test.name());
        PlannedTest drawn = test.asGenerated(relaxed);
        return new File(drawn.name(), drawn.purpose(), text, cases.get(0), relaxed);
    }
}
