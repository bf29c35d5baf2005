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
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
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

    /** Starts some mistakes on one file. Each runs up to its first wrong case, which {@code onWrong} gets with the mistake's name. */
    ReferenceSolver.Receiver<C> start(Predicate<Registered<C>> wanted, BiConsumer<String, Integer> onWrong) {
        Map<String, BiFunction<Integer, C, Optional<String>>> running = new LinkedHashMap<>();
        all.stream().filter(wanted).forEach(mistake -> running.put(mistake.name, mistake.start.get()));
        return (caseNumber, c, reference) -> running.entrySet().removeIf(mistake -> {
            String answer = mistake.getValue().apply(caseNumber, c.get()).orElse(null);
            boolean wrong = answer == null
                    || (!answer.equals(reference)
                            && checker.whyRejected(answer, c.get(), reference).isPresent());
            if (wrong) {
                onWrong.accept(mistake.getKey(), caseNumber);
            }
            return wrong;
        });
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
            Map<String, Integer> rejected = new HashMap<>();
            ReferenceSolver.Receiver<C> run = start(other -> other.name.equals(mistake.name), rejected::put);
            for (int number = 1; number <= file.size() && rejected.isEmpty(); number++) {
                Supplier<C> c = format.copies(file.get(number - 1));
                run.accept(number, c, format.problem().answer(number, c.get()));
            }
            int wrongCase = rejected.getOrDefault(mistake.name, 0);
            return TestResult.unmeasured(wrongCase > 0 ? Verdict.WA : Verdict.AC, wrongCase);
        });
    }

    private Optional<String> output(Registered<C> mistake, List<CaseValues> file) {
        BiFunction<Integer, C, Optional<String>> solver = mistake.start.get();
        Optional<String> printed = Optional.of("");
        for (int i = 0; i < file.size() && printed.isPresent(); i++) {
            C c = format.replayer().toObject(file.get(i));
            printed = solver.apply(i + 1, c).map(printed.get()::concat);
        }
        return printed;
    }

    @Override
    public Map<String, Integer> rejectedBy(SolvedTest test) {
        Map<String, Integer> rejected = new LinkedHashMap<>();
        return task.code().onFile(test.inputFile().name(), () -> {
            ReferenceSolver.readEach(format, test, start(each -> each.appliesTo.test(task.limits()), rejected::put));
            return rejected;
        });
    }
}
