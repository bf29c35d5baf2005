package cairn.load;

import cairn.formats.guess.BoundProbe;
import cairn.formats.guess.SpecGuess;
import cairn.formats.read.ForeignProblem;
import cairn.input.finding.ValidationReport;
import cairn.problem.CheckerProgram;
import cairn.problem.JuryPrograms;
import cairn.problem.Task;
import cairn.problem.TestRecipe;
import cairn.support.io.DataFile;
import cairn.support.io.TempDir;
import cairn.support.message.JuryException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** Guesses the layout of a package's inputs, as the members of a spec. */
record PackageLayout(PackageOpener opener) {
    private record Guessed(@Nullable String layout, List<String> warnings) {}

    Optional<String> guess() {
        ForeignProblem found = opener.found();
        Stream<Path> programs =
                Stream.concat(found.validators.stream().map(CheckerProgram::source), found.generators.stream());
        Guessed guessed = opener.recall(programs.map(DataFile::of), Guessed.class, bare -> {
            try (TempDir temp = new TempDir()) {
                return guessFrom(bare.parts().recipes().stream()
                        .map(recipe -> inputOf(recipe, bare.parts().programs(), temp))
                        .toList());
            }
        });
        found.warnings.addAll(guessed.warnings);
        return Optional.ofNullable(guessed.layout);
    }

    private static DataFile inputOf(TestRecipe recipe, JuryPrograms programs, TempDir temp) {
        return recipe instanceof TestRecipe.Printed printed
                ? DataFile.named(recipe.name(), Uncheck.get(() -> programs.generate(printed, 0, temp)))
                : ((TestRecipe.Given) recipe).input();
    }

    /** The guess is compiled as any spec is, and must then read every one of the files. */
    private Guessed guessFrom(List<DataFile> inputs) {
        List<DataFile> misfits = new ArrayList<>();
        SpecGuess guess = SpecGuess.of(inputs, misfits::add).orElse(null);
        if (guess == null) {
            return new Guessed(
                    null,
                    List.of("no layout was found that reads all of its inputs, so none can be drawn"
                            + (misfits.isEmpty()
                                    ? ""
                                    : "; " + misfits.get(misfits.size() - 1).name()
                                            + " is not laid out like the smaller ones, and may be broken")));
        }
        String layout = guess.java(Map.of());
        try {
            Task task = opener.task(Optional.of(layout));
            for (DataFile input : inputs) {
                ValidationReport report = task.cases().validate(input);
                if (!report.isReadable()) {
                    return new Guessed(
                            null,
                            List.of("the guessed spec is dropped, since it refuses "
                                    + report.worst().headline(input.name())));
                }
            }
            return opener.found().validators.isEmpty() ? new Guessed(layout, List.of()) : probed(guess, task, layout);
        } catch (JuryException unusable) {
            return new Guessed(null, List.of("the guessed spec is dropped: " + unusable.getMessage()));
        }
    }

    private Guessed probed(SpecGuess guess, Task task, String layout) {
        try {
            String wider = guess.java(BoundProbe.of(task));
            opener.task(Optional.of(wider));
            return new Guessed(wider, List.of());
        } catch (JuryException unusable) {
            return new Guessed(layout, List.of("its bounds were not probed: " + unusable.getMessage()));
        }
    }
}
