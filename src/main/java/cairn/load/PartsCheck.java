package cairn.load;

import cairn.api.Framing;
import cairn.api.Limits;
import cairn.api.Variable;
import cairn.problem.Expectation;
import cairn.problem.Solution;
import cairn.problem.SubtaskDefinition;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Checks that a problem's parts fit together, once all are registered, and gives solutions their stated points. */
final class PartsCheck {
    private PartsCheck() {}

    static void complete(PluginProblem<?> parts) {
        checkProfiles(parts);
        if (parts.comparesLines && !(parts.checking().isExact() && parts.hasModelProgram())) {
            throw parts.origin.fault(
                    "compareLines goes with a model program, and with no checker, tolerance or ignoreCase");
        }
        if (parts.hasModelProgram()
                ? parts.checker != null || !parts.mistakes.isEmpty()
                : parts.outputChecker != null) {
            throw parts.origin.fault(
                    "an output checker goes with a model program, and a checker or a mistake with a Java reference; "
                            + parts.id() + " mixes the two");
        }
        // The jar in a package has no folder, and so no programs.
        if (parts.home == null || !parts.home.isJar()) {
            checkInteraction(parts);
            statePoints(parts);
        }
    }

    private static void checkProfiles(PluginProblem<?> parts) {
        List<Limits> profiles = parts.problem.profiles();
        if (profiles.isEmpty()) {
            throw parts.origin.fault(parts.id() + " has no profile of limits; return one from profiles()");
        }
        boolean oneCase = parts.format().framing() == Framing.ONE_CASE;
        for (Limits limits : profiles) {
            if (limits.variables().contains(Variable.T) == oneCase) {
                String rule =
                        oneCase ? " must not limit Variable.T: a file is one case" : " needs limits for Variable.T";
                throw parts.origin.fault("the profile " + limits.name() + " of " + parts.id() + rule);
            }
        }
    }

    private static void checkInteraction(PluginProblem<?> parts) {
        if (parts.validatorInteracts && !parts.checking().isInteractive()) {
            throw parts.origin.fault(parts.id() + " is interactive, but has no interactor: put one in "
                    + "output_validator or interactor.cpp, or write one in setUp");
        }
        if (parts.checking().isInteractive() && !parts.hasModelProgram()) {
            throw parts.origin.fault("an interactor goes with a model program, and " + parts.id() + " has none");
        }
        boolean readsRecord = parts.interactorProgram != null && !parts.interactorProgram.kattis();
        if (parts.checking().isInteractive()
                && (parts.outputChecker != null
                        || parts.tolerance > 0
                        || (parts.checkerProgram != null && !readsRecord))) {
            throw parts.origin.fault(
                    "the interactor of " + parts.id() + " gives the verdict, so its checker or tolerance "
                            + "would not be used; only an interactor program under testlib's convention is followed by a checker program");
        }
    }

    private static void statePoints(PluginProblem<?> parts) {
        parts.statedPoints.forEach((name, points) -> {
            List<Solution> named = parts.solutions.stream()
                    .filter(solution -> !solution.isAccepted())
                    .filter(solution -> solution.isNamed(name))
                    .toList();
            if (named.size() != 1) {
                throw parts.origin.fault("expectPoints names " + name + ", but "
                        + (named.isEmpty()
                                ? "no partial, wrong or slow solution has that name; give the file's, with its ending"
                                : "several solutions have that name; add the folder"));
            }
            if (!possibleScores(parts).contains(points)
                    && parts.checkerProgram == null
                    && parts.subtasks.stream().noneMatch(SubtaskDefinition::isByTest)) {
                throw parts.origin.fault(
                        name + " is to get " + points + " points, but no set of subtasks adds up to that");
            }
            parts.solutions.set(
                    parts.solutions.indexOf(named.get(0)), named.get(0).getting(points));
        });
        for (Solution solution : parts.solutions) {
            if (parts.subtasks.isEmpty()
                    && (solution.expected() == Expectation.PARTIALLY_ACCEPTED || solution.points() != null)) {
                throw parts.origin.fault(solution.path() + " is to get points, but " + parts.id()
                        + " has no subtasks; add some in setUp, or move it to wrong_answer or time_limit_exceeded");
            }
        }
    }

    private static Set<Integer> possibleScores(PluginProblem<?> parts) {
        Set<Integer> scores = new HashSet<>(Set.of(0));
        parts.subtasks.forEach(subtask -> List.copyOf(scores).forEach(score -> scores.add(score + subtask.points())));
        return scores;
    }
}
