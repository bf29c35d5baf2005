package cairn.load;

import cairn.api.Framing;
import cairn.api.Limits;
import cairn.api.Variable;
import cairn.problem.Checking;
import cairn.problem.Expectation;
import cairn.problem.JuryCode;
import cairn.problem.Solution;
import cairn.problem.SubtaskDefinition;
import cairn.problem.builder.TaskBuilder;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Checks that the parts which plugins and a folder have given one problem fit together. */
record ConsistencyCheck(TaskBuilder task, PluginGuard origin) {
    void profiles(List<Limits> profiles, Framing framing) {
        if (profiles.isEmpty()) {
            throw origin.fault(task.id() + " has no profile of limits; return one from profiles()");
        }
        boolean oneCase = framing == Framing.ONE_CASE;
        for (Limits limits : profiles) {
            if (limits.variables().contains(Variable.T) == oneCase) {
                String rule =
                        oneCase ? " must not limit Variable.T: a file is one case" : " needs limits for Variable.T";
                throw origin.fault("the profile " + limits.name() + " of " + task.id() + rule);
            }
        }
    }

    /** {@code hasReferenceParts} is true if the problem has a checker or a mistake that needs a Java reference. */
    void checking(boolean hasModelProgram, boolean hasReferenceParts) {
        if (task.checking().comparison().byLines() && !(task.checking().isExact() && hasModelProgram)) {
            throw origin.fault("compareLines goes with a model program, and with no checker, tolerance or ignoreCase");
        }
        if (hasModelProgram ? hasReferenceParts : hasJavaChecker()) {
            throw origin.fault(
                    "an output checker goes with a model program, and a checker or a mistake with a Java reference; "
                            + task.id() + " mixes the two");
        }
    }

    private boolean hasJavaChecker() {
        return task.checking().checker().orElse(null) instanceof JuryCode.JavaChecker;
    }

    void interaction(boolean saidToBeInteractive, boolean hasModelProgram) {
        Checking checking = task.checking();
        if (saidToBeInteractive && !checking.isInteractive()) {
            throw origin.fault(task.id() + " is interactive, but has no interactor: put one in "
                    + "output_validator or interactor.cpp, or write one in setUp");
        }
        if (checking.isInteractive() && !hasModelProgram) {
            throw origin.fault("an interactor goes with a model program, and " + task.id() + " has none");
        }
        boolean writesRecord = checking.interactorProgram()
                .filter(program -> !program.isKattis())
                .isPresent();
        if (checking.isInteractive()
                && (hasJavaChecker()
                        || checking.comparison().tolerance() > 0
                        || (checking.checker().isPresent() && !writesRecord))) {
            throw origin.fault(
                    "the interactor of " + task.id() + " gives the verdict, so its checker or tolerance "
                            + "would not be used; only an interactor program under testlib's convention is followed by a checker program");
        }
    }

    /** Returns the solutions with the points that the setter has stated for them by name. */
    List<Solution> withPoints(Map<String, Integer> stated) {
        List<Solution> solutions = new ArrayList<>(task.solutions());
        stated.forEach((name, points) -> {
            List<Solution> named = solutions.stream()
                    .filter(solution -> !solution.isAccepted() && solution.isNamed(name))
                    .toList();
            if (named.size() != 1) {
                throw origin.fault("expectPoints names " + name + ", but "
                        + (named.isEmpty()
                                ? "no partial, wrong or slow solution has that name; give the file's, with its ending"
                                : "several solutions have that name; add the folder"));
            }
            if (!isPossibleScore(points)) {
                throw origin.fault(name + " is to get " + points + " points, but no set of subtasks adds up to that");
            }
            solutions.set(solutions.indexOf(named.get(0)), named.get(0).withPoints(points));
        });
        for (Solution solution : solutions) {
            if (task.subtasks().isEmpty()
                    && (solution.expected() == Expectation.PARTIALLY_ACCEPTED || solution.points() != null)) {
                throw origin.fault(solution.path() + " is to get points, but " + task.id()
                        + " has no subtasks; add some in setUp, or move it to wrong_answer or time_limit_exceeded");
            }
        }
        return solutions;
    }

    /** A checker program, or a subtask that is scored by test, can give any share of the points. */
    private boolean isPossibleScore(int points) {
        Set<Integer> sums = new HashSet<>(Set.of(0));
        task.subtasks().forEach(subtask -> List.copyOf(sums).forEach(sum -> sums.add(sum + subtask.points())));
        return sums.contains(points)
                || task.checking().checkerProgram().isPresent()
                || task.subtasks().stream().anyMatch(SubtaskDefinition::byTest);
    }
}
