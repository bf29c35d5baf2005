package cairn.formats.read;

import cairn.problem.CheckerProtocol;
import cairn.problem.Extras;
import cairn.problem.Extras.Leftover;
import cairn.problem.JuryProgram;
import cairn.problem.PictureFiles;
import cairn.problem.Solution;
import cairn.problem.TestRecipe;
import cairn.problem.ValidatorProgram;
import cairn.problem.builder.GivenFacts;
import cairn.problem.builder.TaskBuilder;
import cairn.support.Lists;
import cairn.support.io.DataFile;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Closes a package's {@link Ledger}. A file that is a part of the finished problem counts as taken, however it was found. */
record Leftovers(PackageRoot root, TaskBuilder task) {
    /** Adds to the problem what is left in these folders and in the keys. Returns the warning that names the unknown files. */
    Optional<String> addTo(List<Path> folders) {
        parts().forEach(root.ledger()::take);
        List<Leftover> left = root.ledger().leftovers(root, folders);
        task.extras().leftovers().addAll(left);
        List<Leftover> unknown = Lists.filter(left, Leftover::isNamed);
        return unknown.isEmpty()
                ? Optional.empty()
                : Optional.of("these files are not used: " + Ledger.describe(unknown));
    }

    private List<Path> parts() {
        List<Path> parts = new ArrayList<>();
        List<DataFile> data = new ArrayList<>();
        for (TestRecipe test : task.tests()) {
            test.input().ifPresent(data::add);
            test.answer().ifPresent(data::add);
        }
        for (Solution solution : task.solutions()) {
            data.add(solution.file());
            parts.addAll(GivenFacts.filesNeededBy(solution.source()).values());
        }
        data.stream()
                .map(file -> new File(file.name()))
                .filter(File::isFile)
                .map(File::toPath)
                .forEach(parts::add);
        List<JuryProgram> programs = new ArrayList<>(Lists.map(task.validators(), ValidatorProgram::program));
        task.checking().checkerProgram().ifPresent(programs::add);
        task.checking().interactorProgram().ifPresent(programs::add);
        for (Path generator : task.folder().orElseThrow().generators()) {
            programs.add(JuryProgram.of(generator, CheckerProtocol.TESTLIB));
        }
        for (JuryProgram program : programs) {
            parts.add(program.source());
            parts.addAll(program.files().values());
        }
        Stream.concat(
                        task.statements().byLanguage().values().stream(),
                        task.extras().editorials().stream().map(Extras.Editorial::markdown))
                .flatMap(markdown -> PictureFiles.namedIn(root.path(), markdown))
                .forEach(parts::add);
        task.statements()
                .originals()
                .values()
                .forEach(text -> parts.addAll(text.files().values()));
        return parts;
    }
}
