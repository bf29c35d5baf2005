package cairn.exec;

import static cairn.Fixtures.needs;
import static cairn.Fixtures.write;
import static org.junit.jupiter.api.Assertions.assertEquals;

import cairn.Fixtures;
import cairn.Ran;
import cairn.Volume;
import cairn.exec.source.Syntax;
import cairn.support.io.DataFile;
import cairn.support.io.Platform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The compiler flags, dependency files and line ends of Windows and macOS. */
class OtherCompilersTest {
    @TempDir
    Path folder;

    @Test
    void theStackAndTheStandardAreAskedFor() {
        assertEquals(List.of(), HostFlags.of(Platform.LINUX, Syntax.CPP, 256, () -> true));
        assertEquals(
                List.of("-Wl,-stack_size,0x20000000", "-std=gnu++17"),
                HostFlags.of(Platform.MACOS, Syntax.CPP, 2048, () -> false).subList(0, 2));
        assertEquals(
                List.of("-Wl,--stack,268435456", "-static"),
                HostFlags.of(Platform.WINDOWS, Syntax.CPP, 256, () -> false));
        assertEquals(
                List.of("-Wl,--stack,1048576", "-static", "-std=gnu11"),
                HostFlags.of(Platform.WINDOWS, Syntax.C, 1, () -> true));
    }

    @Test
    void theSuppliedHeaderIsFoundAndNamesOnlyHeadersThatExist() throws Exception {
        useSuppliedHeader("-MM");
    }

    @Test
    @Volume
    void theWholeSuppliedHeaderCompilesInPlaceOfGccs() throws Exception {
        useSuppliedHeader("-fsyntax-only");
    }

    private void useSuppliedHeader(String mode) throws Exception {
        needs("c++");
        String supplied = HostFlags.supplyHeaders(Platform.MACOS, folder).get(1);
        write(
                folder.resolve("a.cpp"),
                "#include <bits/stdc++.h>\nstd::unordered_map<int, std::optional<std::bitset<INT_MAX / INT_MAX>>> all;\n");
        Ran.process(folder, Map.of(), "", "c++", "-std=gnu++17", "-I", supplied, mode, "-H", "a.cpp")
                .exits(0)
                .tells(supplied);
    }

    @Test
    void aRuleForMakeMayHoldWindowsPaths() {
        assertEquals(
                List.of("C:\\Li Lei\\a.cpp", "c:\\mingw\\bin\\../include/stdio.h", "D:\\#1$.h"),
                HeaderDependencies.prerequisites(
                        "program: C:\\Li\\ Lei\\a.cpp \\\r\n c:\\mingw\\bin\\../include/stdio.h D\\:\\\\#1$$.h\r\n"));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 65_533, 65_534, 65_535, 65_536})
    void everyLineEndThatWindowsPrintsBecomesLf(int before) throws IOException {
        Path printed = write(folder.resolve("out"), "x".repeat(before) + "\r\r\na\rb\r\n\n\r");
        try (var temp = Fixtures.tempDir()) {
            assertEquals(
                    "x".repeat(before) + "\n\na\nb\n\n\n",
                    Files.readString(temp.copyWithLf(DataFile.of(printed), false)));
        }
    }
}
