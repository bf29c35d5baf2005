package cairn.export;

import cairn.api.Limits;
import cairn.plugin.PluginFiles;
import cairn.plugin.PosedProblem;
import cairn.statement.Manuscript;
import cairn.statement.ResourceLimits;
import cairn.statement.Statement;
import cairn.suite.Suite;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * All that goes into a package.
 *
 * @param resources the time and memory to package, which may differ from the profile's
 * @param changes which of them the user chose
 */
record Bundle(
        Suite<?> suite,
        List<Statement> statements,
        ResourceLimits resources,
        ResourceLimits.Changes changes,
        Credits credits,
        List<PluginFiles> plugins) {
    PosedProblem<?> posed() {
        return suite.posed();
    }

    Limits limits() {
        return posed().limits();
    }

    /** The statement that gives the problem its title. */
    Statement statement() {
        return statements.get(0);
    }

    /** The files of the statements' pictures, by their names in a package. */
    Map<String, Path> pictures() {
        Map<String, Path> pictures = new TreeMap<>();
        statements.forEach(statement -> pictures.putAll(statement.pictures()));
        return pictures;
    }

    Optional<Manuscript> editorial() {
        return Manuscript.editorial(posed().parts());
    }

    boolean hasOwnChecker() {
        return posed().parts().hasOwnChecker();
    }

    /** The source contest and the user's credits, on one line. */
    String creditLine() {
        return Stream.of(
                        posed().problem().source(),
                        credits.author().map(name -> "author: " + name),
                        credits.rightsOwner().map(name -> "rights: " + name),
                        credits.license().map(name -> "licence: " + name))
                .flatMap(Optional::stream)
                .collect(Collectors.joining("; "));
    }
}
