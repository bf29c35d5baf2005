package cairn.released;

import static cairn.Fixtures.contents;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cairn.Launcher;
import cairn.Ran;
import cairn.Volume;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Default paths start at the working folder, and only a process of its own can be given one. */
class PathsIT {
    @ParameterizedTest(name = "{0}")
    @CsvSource(textBlock = """
            build, out/bzoj1022/01-sample-1.in out/bzoj1022/01-sample-1.out out/hdu1729/manifest.json
            build bzoj1022 -o data, data/bzoj1022/01-sample-1.in data/bzoj1022/manifest.json
            generate bzoj1022 sample-1 -o new/1.in, new/1.in
            statement bzoj1022 -o new/john.md, new/john.md
            package --format zip, out/zip/bzoj1022.zip out/zip/hdu1729.zip
            package bzoj1022 --format fps, out/fps/bzoj1022.xml
            new sum, sum/SumProblem.java
            new sum -o plugins, plugins/sum/SumProblem.java
            check bzoj1022 --protocol kattis ../good.in ../good.out ., judgemessage.txt
            """)
    void aCommandWritesWhereItDid(String line, String paths, @TempDir Path folder) throws Exception {
        Workspace.in(folder);
        Path here = Files.createDirectory(folder.resolve("here"));
        String smallLimits = line.matches("(build|package).*") ? " --limit T=5 --limit N=5" : "";
        Ran ran = Launcher.shared().run(here, "", "", line + smallLimits);
        Set<String> written = contents(here).keySet();
        assertTrue(written.containsAll(List.of(paths.split(" "))), () -> ran + " wrote " + written);
    }

    @Volume
    @ParameterizedTest(name = "{0}")
    @CsvSource(textBlock = """
            package bzoj1022 --format hydro -o data, data/hydro/bzoj1022.zip
            package bzoj1022 --format kattis, out/kattis/bzoj1022.zip
            package bzoj1022 --format domjudge, out/domjudge/bzoj1022.zip
            package bzoj1022 --format icpc, out/icpc/bzoj1022.zip
            audit bzoj1022 ../bzoj1022 --strengthen more --html a.html, more/strong-1.in more/strong-1.out a.html
            """)
    void everyOtherFormatAndAFullSizeAuditWriteWhereTheyDid(String line, String paths, @TempDir Path folder)
            throws Exception {
        aCommandWritesWhereItDid(line, paths, folder);
    }
}
