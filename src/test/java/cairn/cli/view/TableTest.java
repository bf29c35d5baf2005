package cairn.cli.view;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

class TableTest {
    @Test
    void theWidestCellsLoseTheirMiddlesSoThatRowsFit() {
        Table table = new Table("");
        table.row("三年级二班/张三丰同学/john.cpp", "AC", "07-largest");
        table.row("bob.c", "WA", "01");
        assertEquals(List.of("三年级二班/…cpp   AC  07-largest", "bob.c             WA  01"), table.lines(32));
    }
}
