package cairn.support.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import cairn.support.message.Escaper;
import java.util.List;
import org.junit.jupiter.api.Test;

class WindowsNamesTest {
    @Test
    void devicesAndForbiddenSignsNameNoFile() {
        List<String> names = List.of(
                "1.in",
                "CON",
                "aux.in",
                "com1.out",
                "console.in",
                "a:b",
                "..\\a",
                "a?",
                "a.",
                "a ",
                "张三.cpp",
                "<0xD1>");
        assertEquals(
                List.of("1.in", "console.in", "张三.cpp"),
                names.stream().filter(Folders::isValidOnWindows).toList());
    }

    @Test
    void aLineMayEndWithCrLf() {
        assertEquals(List.of("a", "b<CR>c", "", "d<CR>"), Escaper.lines("a\r\nb\rc\r\n\r\nd\r".getBytes(UTF_8), 9));
    }
}
