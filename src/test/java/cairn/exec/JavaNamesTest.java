package cairn.exec;

import static org.junit.jupiter.api.Assertions.assertEquals;

import cairn.exec.source.JavaNames;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JavaNamesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Main   | Main   | class Scratch { MAIN } class Main { MAIN }
            Sol    | Sol    | class Main { MAIN } class Mine { MAIN } public class Sol { MAIN }
            Mine   | Mine   | class Main { MAIN } class Mine { MAIN }
            Only   | Only   | class Main { void main(String[] a) {} static void main(int n) {} } class Only { MAIN }
            Edge   | Only   | public class Edge {} class Only { MAIN }
            Sol    | Sol    | class Base<T> { MAIN } public class Sol extends Base<String> {}
            Sol    | Sol    | class Main {} class Sol { public static void main(java.lang.String... a) {} }
            Sol    | Sol    | class Main {} class Sol { public static void main(String a[]) {} }
            Sol    | Sol    | // note<CR>public class Sol { MAIN }
            Sol    | Sol    | // note\\u000a publi\\u0063 class \\u0053ol { MAIN }
            Sol    | a.b.Sol| package a . /* c */ b; public @SuppressWarnings({"all"}) final class Sol { MAIN }
            A      | A      | class A extends B {} class B extends A {}
            Main   | Main   | public class {
            """)
    void theCompilerNamesTheFileAndTheMainClass(String file, String main, String source) throws IOException {
        String text =
                source.replace("MAIN", "public static void main(String[] a) {}").replace("<CR>", "\r");
        assertEquals(new JavaNames(file + ".java", main), JavaNames.of(text, "Mine"));
    }

    @Test
    void aSourceTooDeepToParseIsLeftToJavac() throws IOException {
        assertEquals(
                "Main.java",
                JavaNames.of("class A { int a = " + "(".repeat(1_000_000), "A").fileName());
    }
}
