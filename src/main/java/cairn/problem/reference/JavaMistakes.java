package cairn.problem.reference;

import cairn.api.Limits;
import cairn.api.Mistake;
import cairn.input.CaseValues;
import cairn.problem.CaseFormat;
import cairn.problem.Mistakes;
import cairn.problem.Task;
import cairn.problem.TestResult;
import cairn.problem.Verdict;
import cairn.problem.store.SolvedTest;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Runs a plugin's wrong solutions in Java on the cases of an input, and judges them against the Java reference. */
public record JavaMistakes<C>(Task task, CaseFormat<C> format, ReferenceChecker<C> checker, List<Registered<C>> all)
        implements Mistakes {
    /**
     * A registered {@link Mistake}. It is wrong on purpose, so whatever it throws is a crash and no error of its plugin.
     *
     * @param start begins a file, and gives what the mistake prints for each next case, or empty if it crashes
     */
    public record Registered<C>(
            String name,
            String description,
            Predicate<Limits> appliesTo,
            Supplier<BiFunction<Integer, C, Optional<String>>> start) {}

    /** Some mistakes partway through one file. Each runs until it first goes wrong. */
    final class Run {
        private final Map<String, BiFunction<Integer, C, Optional<String>>> running = new LinkedHashMap<>();
        private final Map<String, Integer> rejected = new LinkedHashMap<>();

        void next(int caseNumber, Supplier<C> c, String reference) {
            running.entrySet().removeIf(mistake -> {
                Optional<String> answer = mistake.getValue().apply(caseNumber, c.get());
                boolean wrong = answer.isEmpty()
                        || (!answer.get().equals(reference)
                                && checker.faultIn(answer.get(), c.get(), reference)
                                        .isPresent());
                if (wrong) {
                    rejected.put(mistake.getKey(), caseNumber);
                }
                return wrong;
            });
        }

        /** The mistakes that went wrong, each with the number of the case. */
        Map<String, Integer> rejected() {
            return rejected;
        }
    }

    Run start(Predicate<Registered<C>> wanted) {
        Run run = new Run();
        all.stream().filter(wanted).forEach(mistake -> run.running.put(mistake.name, mistake.start.get()));
        return run;
    }

    @Override
    public List<Known> known() {
        return all.stream()
                .filter(mistake -> mistake.appliesTo.test(task.limits()))
                .map(mistake -> new Known(
                        mistake.name, mistake.description, file -> judge(mistake, file), file -> output(mistake, file)))
                .toList();
    }

    private TestResult judge(Registered<C> mistake, List<CaseValues> file) {
        return task.code().onFile("a drawn input", () -> {
            Run run = start(other -> other.name.equals(mistake.name));
            for (int number = 1; number <= file.size(); number++) {
                Supplier<C> c = format.copies(file.get(number - 1));
                run.next(number, c, format.problem().answer(number, c.get()));
                if (!run.rejected.isEmpty()) {
                    return TestResult.unmeasured(Verdict.WA, number);
                }
            }
            return TestResult.unmeasured(Verdict.AC, 0);
        });
    }

    private Optional<String> output(Registered<C> mistake, List<CaseValues> file) {
        BiFunction<Integer, C, Optional<String>> solver = mistake.start.get();
        Optional<String> printed = Optional.of("");
        for (int i = 0; i < file.size() && printed.isPresent(); i++) {
            printed =
                    solver.apply(i + 1, format.replayer().toObject(file.get(i))).map(printed.get()::concat);
        }
        return printed;
    }

    @Override
    public Map<String, Integer> rejectedBy(SolvedTest test) {
        return task.code().onFile(test.inputFile().name(), () -> {
            Run run = start(mistake -> mistake.appliesTo.test(task.limits()));
            CaseAnswers.stored(format, test, run::next);
            return run.rejected;
        });
    }
}
