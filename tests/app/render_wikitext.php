<?php
// Reads a JSON object with "pages" to save, by title, and a list of "texts". Prints what a reader sees of each text
// in MediaWiki's own rendering.
// Usage: php render_wikitext.php --conf LocalSettings.php, with MW_INSTALL_PATH set.
use MediaWiki\MediaWikiServices;

require getenv('MW_INSTALL_PATH') . '/maintenance/Maintenance.php';

class RenderWikitext extends Maintenance {
    // As wikis commonly define them.
    private const TEMPLATES = [
        'Sort' => '<span data-sort-value="{{{1}}}">{{{2}}}</span>',
        'Hs' => '<span style="display:none">{{{1}}}</span>',
        'Sup' => '<sup>{{{1}}}</sup>',
        'Nowrap' => '<span class="nowrap">{{{1}}}</span>',
        'Table start' => '{| class="wikitable"',
        'End' => '|}',
    ];
    private const UNSEEN = '//style | //*[contains(translate(@style, " ", ""), "display:none")] | //*[@id="toc"]'
        . ' | //sup[@class="reference"] | //*[@class="mw-cite-backlink"]';

    public function execute() {
        $services = MediaWikiServices::getInstance();
        $author = User::newSystemUser('Templates');
        foreach (self::TEMPLATES as $name => $text) {
            $page = $services->getWikiPageFactory()->newFromTitle(Title::makeTitle(NS_TEMPLATE, $name));
            $page->doUserEditContent(new WikitextContent($text), $author, '');
        }
        $input = json_decode(stream_get_contents(STDIN));
        foreach ($input->pages as $name => $text) {
            $title = Title::newFromText($name);
            $page = $services->getWikiPageFactory()->newFromTitle($title);
            $page->doUserEditContent(ContentHandler::makeContent($text, $title), $author, '');
        }
        $seen = [];
        foreach ($input->texts as $text) {
            $output = $services->getParser()->parse($text, Title::newFromText('Page'), ParserOptions::newFromAnon());
            $seen[] = self::seenIn($output->getText(['enableSectionEditLinks' => false]));
        }
        echo json_encode($seen);
    }

    private static function seenIn($html) {
        $page = new DOMDocument();
        $page->loadHTML('<meta charset="utf-8"><body>' . $html, LIBXML_NOERROR);
        foreach ((new DOMXPath($page))->query(self::UNSEEN) as $node) {
            $node->remove();
        }
        return self::textOf($page->documentElement);
    }

    // Struck-out text is left out, and an exponent is written ^(...).
    private static function textOf($node) {
        if (!$node instanceof DOMElement) {
            return $node instanceof DOMText ? $node->data : '';
        }
        $text = implode(array_map(self::textOf(...), iterator_to_array($node->childNodes)));
        return match ($node->tagName) {
            's', 'del', 'strike' => '',
            'sup' => "^($text)",
            'a', 'b', 'i', 'u', 'span', 'code', 'tt', 'small', 'big', 'sub', 'abbr', 'font' => $text,
            default => " $text ",
        };
    }
}

$maintClass = RenderWikitext::class;
require RUN_MAINTENANCE_IF_MAIN;
