package cairn.exec.source;

import static cairn.Claims.assertContains;
import static cairn.Fixtures.write;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import cairn.support.message.UsageException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LanguageTableTest {
    @TempDir
    Path folder;

    private Language row(String id, String file) throws IOException {
        return LanguageTable.read(Optional.of(write(folder.resolve("languages.properties"), file))).stream()
                .filter(language -> language.id().equals(id))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void aUsersFileChangesRowsAndAddsOthersHoweverItIsSaved() throws IOException {
        String file =
                "\uFEFFcpp.flags = -O1 '-I/a b' \r\nclang.like=cpp\r\nclang.endings: .CP, .cpp\r\npython.time-factor = 5";
        assertEquals(List.of("-O1", "-I/a b"), row("clang", file).words("flags"));
        assertEquals(
                List.of("clang", ".cp", Syntax.CPP),
                List.of(
                        row("clang", file).title(),
                        row("clang", file).extension(),
                        row("clang", file).syntax()));
        assertEquals(5, row("pypy", file).timeFactor());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            cpp.flag = -O1         | did you mean flags?
            ruby = ruby            | as in ruby.run
            ruby.endings = .rb     | ruby needs a tool
            c.endings = c          | an ending looks like .rb
            c.time-factor = 1.5    | c.time-factor must be a whole number from 1
            gcc.like = cp          | unknown language "cp"
            c.syntax = kotlin      | unknown syntax
            c.tool = C:\\users     | Malformed
            """)
    void aMistakeIsNamedWithItsFile(String file, String message) {
        assertContains(
                assertThrows(UsageException.class, () -> row("c", file)).getMessage(),
                "languages.properties: ",
                message);
    }
}
