<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="ja" sourcelanguage="en">
 <context>
  <name>yoten</name>
  <message>
   <location filename="yoten/api/collection.py" />
   <source>The language must be ja, zh or en, not “{given}”.</source>
   <translation>言語には ja、zh、en のいずれかを指定してください（指定値:「{given}」）。</translation>
  </message>
  <message>
   <location filename="yoten/api/topic_model.py" />
   <source>Give each document as a list of tokens, not as one string.</source>
   <translation>各文書は、1つの文字列ではなくトークンのリストで渡してください。</translation>
  </message>
  <message>
   <location filename="yoten/cli/commands/cluster.py" />
   <source>Write a setting as temperature=0.9, not “{x}”.</source>
   <translation>設定は「{x}」ではなく temperature=0.9 の形で書いてください。</translation>
  </message>
  <message>
   <location filename="yoten/cli/commands/compare.py" />
   <source>No method could run. {cause}</source>
   <translation>どの手法も実行できませんでした。{cause}</translation>
  </message>
  <message>
   <location filename="yoten/cli/commands/compare.py" />
   <source>{file} is one of the sources. Choose another name.</source>
   <translation>{file} は入力ファイルです。別の名前を指定してください。</translation>
  </message>
  <message>
   <location filename="yoten/cli/commands/evaluate.py" />
   <source>A sweep keeps no summaries. Leave out --sweep or --summaries.</source>
   <translation>パラメーター探索では要約を保存しません。--sweep か --summaries を外してください。</translation>
  </message>
  <message>
   <location filename="yoten/cli/commands/evaluate.py" />
   <source>--summaries would overwrite the task file.</source>
   <translation>--summaries がタスクファイルを上書きしてしまいます。</translation>
  </message>
  <message>
   <location filename="yoten/cli/commands/import_.py" />
   <source>Nothing could be imported from {x}.</source>
   <translation>{x} からは何も取り込めませんでした。</translation>
  </message>
  <message>
   <location filename="yoten/cli/commands/opinions.py" />
   <source>There are no codes to tabulate. Give one with --code NAME=RULE.</source>
   <translation>集計するコードがありません。--code NAME=RULE で指定してください。</translation>
  </message>
  <message>
   <location filename="yoten/cli/commands/opinions.py" />
   <source>A word is missing from the rule “{rule}”.</source>
   <translation>ルール「{rule}」に語が足りません。</translation>
  </message>
  <message>
   <location filename="yoten/cli/commands/topics.py" />
   <source>Give either --topics or --suggest, not both.</source>
   <translation>--topics と --suggest は同時に指定できません。</translation>
  </message>
  <message>
   <location filename="yoten/cli/commands/topics.py" />
   <source>The relevance must be from 0 to 1, not {given}.</source>
   <translation>関連度は 0〜1 で指定してください（指定値: {given}）。</translation>
  </message>
  <message>
   <location filename="yoten/cli/commands/topics.py" />
   <source>The field “{name}” does not divide the scope into groups.</source>
   <translation>項目「{name}」では、分析範囲をグループに分けられません。</translation>
  </message>
  <message>
   <location filename="yoten/cli/model_options.py" />
   <source>A setting is given for {other}, but the model is {model}.</source>
   <translation>{other} の設定が指定されていますが、モデルは {model} です。</translation>
  </message>
  <message>
   <location filename="yoten/cli/options.py" />
   <source>Write a setting as word-lda.topics=20, not “{x}”.</source>
   <translation>設定は「{x}」ではなく word-lda.topics=20 の形で書いてください。</translation>
  </message>
  <message>
   <location filename="yoten/corpus/documents.py" />
   <source>Japanese</source>
   <translation>日本語</translation>
  </message>
  <message>
   <location filename="yoten/corpus/documents.py" />
   <source>Chinese</source>
   <translation>中国語</translation>
  </message>
  <message>
   <location filename="yoten/corpus/documents.py" />
   <source>English</source>
   <translation>英語</translation>
  </message>
  <message>
   <location filename="yoten/corpus/documents.py" />
   <source>row {row}</source>
   <translation>{row}行目</translation>
  </message>
  <message>
   <location filename="yoten/corpus/documents.py" />
   <source>page {page}</source>
   <translation>{page}ページ</translation>
  </message>
  <message>
   <location filename="yoten/corpus/documents.py" />
   <source>Two documents have the id “{id}”: {first} and {second}.</source>
   <translation>ID「{id}」の文書が2つあります: {first} と {second}</translation>
  </message>
  <message>
   <location filename="yoten/corpus/fields.py" />
   <source>There is no field “{name}”: these documents have no fields.</source>
   <translation>項目「{name}」はありません。これらの文書には項目がありません。</translation>
  </message>
  <message>
   <location filename="yoten/corpus/fields.py" />
   <source>There is no field “{name}”. The fields are: {known}.</source>
   <translation>項目「{name}」はありません。使える項目: {known}</translation>
  </message>
  <message>
   <location filename="yoten/corpus/fields.py" />
   <source>(no value)</source>
   <translation>（値なし）</translation>
  </message>
  <message>
   <location filename="yoten/corpus/filters.py" />
   <source>“{condition}” is not a filter. Write a field, a sign and a value, as in rating&lt;=2.</source>
   <translation>「{condition}」は条件として読めません。rating&lt;=2 のように、項目、記号、値の順に書いてください。</translation>
  </message>
  <message>
   <location filename="yoten/corpus/filters.py" />
   <source>The field “{name}” holds categories, which have no order. Use = or !=.</source>
   <translation>項目「{name}」はカテゴリなので大小を比べられません。= か != を使ってください。</translation>
  </message>
  <message>
   <location filename="yoten/corpus/filters.py" />
   <source>The field “{name}” holds numbers, and “{value}” is not one.</source>
   <translation>項目「{name}」は数値ですが、「{value}」は数値ではありません。</translation>
  </message>
  <message>
   <location filename="yoten/corpus/filters.py" />
   <source>“{value}” is not a clear date for the field “{name}”. Write it as 2024-03-04 or 2024-03.</source>
   <translation>「{value}」は項目「{name}」の日付として曖昧です。2024-03-04 や 2024-03 の形で書いてください。</translation>
  </message>
  <message>
   <location filename="yoten/corpus/scope.py" />
   <source>There are no documents with text to analyse.</source>
   <translation>分析できる本文のある文書がありません。</translation>
  </message>
  <message>
   <location filename="yoten/corpus/scope.py" />
   <source>No document is in the scope ({scope}).</source>
   <translation>分析範囲（{scope}）に該当する文書がありません。</translation>
  </message>
  <message>
   <location filename="yoten/corpus/scope.py" />
   <source>{n} document</source>
   <translation>{n}文書</translation>
  </message>
  <message>
   <location filename="yoten/corpus/scope.py" />
   <source>{n} documents</source>
   <translation>{n}文書</translation>
  </message>
  <message>
   <location filename="yoten/corpus/scope.py" />
   <source>All documents</source>
   <translation>すべての文書</translation>
  </message>
  <message>
   <location filename="yoten/corpus/scope.py" />
   <source>No document in the scope is in {language}.</source>
   <translation>分析範囲に{language}の文書はありません。</translation>
  </message>
  <message>
   <location filename="yoten/evaluation/measures.py" />
   <source>ROUGE-{variant} precision</source>
   <translation>ROUGE-{variant} 適合率</translation>
  </message>
  <message>
   <location filename="yoten/evaluation/measures.py" />
   <source>ROUGE-{variant} recall</source>
   <translation>ROUGE-{variant} 再現率</translation>
  </message>
  <message>
   <location filename="yoten/evaluation/measures.py" />
   <source>ROUGE-{variant} F</source>
   <translation>ROUGE-{variant} F値</translation>
  </message>
  <message>
   <location filename="yoten/evaluation/measures.py" />
   <source>TSC3 precision</source>
   <translation>TSC3 適合率</translation>
  </message>
  <message>
   <location filename="yoten/evaluation/measures.py" />
   <source>TSC3 coverage</source>
   <translation>TSC3 被覆率</translation>
  </message>
  <message>
   <location filename="yoten/evaluation/measures.py" />
   <source>TSC3 harmonic mean</source>
   <translation>TSC3 調和平均</translation>
  </message>
  <message>
   <location filename="yoten/evaluation/measures.py" />
   <source>11-point average precision</source>
   <translation>11点平均適合率</translation>
  </message>
  <message>
   <location filename="yoten/evaluation/measures.py" />
   <source>Query words covered</source>
   <translation>質問の語の網羅率</translation>
  </message>
  <message>
   <location filename="yoten/evaluation/measures.py" />
   <source>Redundancy</source>
   <translation>重複</translation>
  </message>
  <message>
   <location filename="yoten/evaluation/measures.py" />
   <source>Documents drawn on</source>
   <translation>引用した文書</translation>
  </message>
  <message>
   <location filename="yoten/evaluation/measures.py" />
   <source>Characters</source>
   <translation>文字</translation>
  </message>
  <message>
   <location filename="yoten/evaluation/measures.py" />
   <source>Seconds</source>
   <translation>秒</translation>
  </message>
  <message>
   <location filename="yoten/evaluation/rouge.py" />
   <source>Scoring</source>
   <translation>採点方式</translation>
  </message>
  <message>
   <location filename="yoten/evaluation/tasks.py" />
   <source>{file} could not be read: {cause}</source>
   <translation>{file} を読み込めませんでした: {cause}</translation>
  </message>
  <message>
   <location filename="yoten/evaluation/tasks.py" />
   <source>Reading tasks</source>
   <translation>タスクを読み込み中</translation>
  </message>
  <message>
   <location filename="yoten/evaluation/tasks.py" />
   <source>An earlier task has the id “{id}”.</source>
   <translation>ID「{id}」は前のタスクで使われています。</translation>
  </message>
  <message>
   <location filename="yoten/evaluation/tasks.py" />
   <source>{file}, line {line}: {cause}</source>
   <translation>{file} の{line}行目: {cause}</translation>
  </message>
  <message>
   <location filename="yoten/evaluation/tasks.py" />
   <source>{file} holds no task.</source>
   <translation>{file} にタスクがありません。</translation>
  </message>
  <message>
   <location filename="yoten/evaluation/tasks.py" />
   <source>These keys of the task file were not used: {keys}.</source>
   <translation>タスクファイルの次のキーは使いませんでした: {keys}</translation>
  </message>
  <message>
   <location filename="yoten/evaluation/tasks.py" />
   <source>The task is not valid JSON, or is truncated (line {line}, column {column}).</source>
   <translation>タスクが正しい JSON でないか、途中で切れています（{line}行目、{column}文字目）。</translation>
  </message>
  <message>
   <location filename="yoten/evaluation/tasks.py" />
   <source>A task must be a JSON object with a “documents” key.</source>
   <translation>タスクは「documents」キーを持つ JSON オブジェクトにしてください。</translation>
  </message>
  <message>
   <location filename="yoten/evaluation/tasks.py" />
   <source>The task has the wrong form. {cause}</source>
   <translation>タスクの形式が正しくありません。{cause}</translation>
  </message>
  <message>
   <location filename="yoten/evaluation/tasks.py" />
   <source>An answer has no place.</source>
   <translation>位置が指定されていない正解があります。</translation>
  </message>
  <message>
   <location filename="yoten/evaluation/tasks.py" />
   <source>An answer is in “{id}”, but no document has that id.</source>
   <translation>正解が「{id}」にあるとされていますが、その ID の文書はありません。</translation>
  </message>
  <message>
   <location filename="yoten/evaluation/tasks.py" />
   <source>An answer runs from {start} to {end}, which is no part of the {length} characters of “{id}”.</source>
   <translation>正解の位置 {start}〜{end} が、「{id}」（{length}文字）の範囲にありません。</translation>
  </message>
  <message>
   <location filename="yoten/explore/clusters.py" />
   <source>Starts to try</source>
   <translation>初期値の試行回数</translation>
  </message>
  <message>
   <location filename="yoten/explore/clusters.py" />
   <source>Begin from the best of this many quick groupings. With 0, begin at random.</source>
   <translation>この回数だけ簡易に分類し、最良の結果から始めます。0 ならランダムに始めます。</translation>
  </message>
  <message>
   <location filename="yoten/explore/clusters.py" />
   <source>Temperature</source>
   <translation>温度</translation>
  </message>
  <message>
   <location filename="yoten/explore/clusters.py" />
   <source>Below 1, rare words have less say.</source>
   <translation>1 未満にすると、まれな語の影響が小さくなります。</translation>
  </message>
  <message>
   <location filename="yoten/explore/clusters.py" />
   <source>Link strength</source>
   <translation>リンクの強さ</translation>
  </message>
  <message>
   <location filename="yoten/explore/clusters.py" />
   <source>How hard linked words in one document pull.</source>
   <translation>同じ文書内のリンクされた語どうしが引き合う強さです。</translation>
  </message>
  <message>
   <location filename="yoten/explore/clusters.py" />
   <source>Link reach</source>
   <translation>文書間のリンクの強さ</translation>
  </message>
  <message>
   <location filename="yoten/explore/clusters.py" />
   <source>How hard linked words in different documents pull.</source>
   <translation>別々の文書にあるリンクされた語どうしが引き合う強さです。</translation>
  </message>
  <message>
   <location filename="yoten/explore/clusters.py" />
   <source>Weight of learnt links</source>
   <translation>学習したリンクの重み</translation>
  </message>
  <message>
   <location filename="yoten/explore/clusters.py" />
   <source>How much links from the reference corpus count beside your own.</source>
   <translation>自分で指定したリンクに対する、参照コーパスから得たリンクの重みです。</translation>
  </message>
  <message>
   <location filename="yoten/explore/clusters.py" />
   <source>Fewest documents</source>
   <translation>最小文書数</translation>
  </message>
  <message>
   <location filename="yoten/explore/clusters.py" />
   <source>A word in fewer documents is left out.</source>
   <translation>出現する文書がこれより少ない語は使いません。</translation>
  </message>
  <message>
   <location filename="yoten/explore/clusters.py" />
   <source>Tolerance</source>
   <translation>収束の許容値</translation>
  </message>
  <message>
   <location filename="yoten/explore/clusters.py" />
   <source>Stop when the fit improves by less than this share.</source>
   <translation>当てはまりの改善がこの割合を下回ると終了します。</translation>
  </message>
  <message>
   <location filename="yoten/explore/clusters.py" />
   <source>Most iterations</source>
   <translation>最大反復回数</translation>
  </message>
  <message>
   <location filename="yoten/explore/clusters.py" />
   <source>Stop here even if the fit still improves.</source>
   <translation>改善が続いていても、この回数で終了します。</translation>
  </message>
  <message>
   <location filename="yoten/explore/clusters.py" />
   <source>{clusters} clusters need at least {needed} documents with words, and the scope has {usable}. Ask for fewer clusters, or add documents.</source>
   <translation>{clusters}個のクラスターには語を含む文書が{needed}件以上必要ですが、分析範囲には{usable}件しかありません。クラスター数を減らすか、文書を追加してください。</translation>
  </message>
  <message>
   <location filename="yoten/explore/clusters.py" />
   <source>Describing clusters</source>
   <translation>クラスターの特徴を集計中</translation>
  </message>
  <message>
   <location filename="yoten/explore/clusters.py" />
   <source>{n} document has no words to go by, and was put in the likeliest cluster.</source>
   <translation>手がかりとなる語のない{n}文書は、最も可能性の高いクラスターに入れました。</translation>
  </message>
  <message>
   <location filename="yoten/explore/clusters.py" />
   <source>{n} documents have no words to go by, and were put in the likeliest cluster.</source>
   <translation>手がかりとなる語のない{n}文書は、最も可能性の高いクラスターに入れました。</translation>
  </message>
  <message>
   <location filename="yoten/explore/clusters.py" />
   <source>The documents filled only {found} of the {asked} clusters.</source>
   <translation>{asked}個のクラスターのうち、文書が入ったのは{found}個だけです。</translation>
  </message>
  <message>
   <location filename="yoten/explore/clusters.py" />
   <source>The fit was still improving when it reached the most iterations.</source>
   <translation>最大反復回数に達した時点で、まだ収束していませんでした。</translation>
  </message>
  <message>
   <location filename="yoten/explore/concordance.py" />
   <source>Searching</source>
   <translation>検索中</translation>
  </message>
  <message>
   <location filename="yoten/explore/concordance.py" />
   <source>Counting words</source>
   <translation>語を集計中</translation>
  </message>
  <message>
   <location filename="yoten/explore/concordance.py" />
   <source>{shown} of {count} places are shown, evenly spread. Narrow the scope to see all.</source>
   <translation>{count}か所のうち{shown}か所を等間隔に表示しています。すべて見るには分析範囲を絞ってください。</translation>
  </message>
  <message>
   <location filename="yoten/explore/links.py" />
   <source>A link's weight must be from -1 to 1, not {x}.</source>
   <translation>リンクの重みは -1〜1 で指定してください（指定値: {x}）。</translation>
  </message>
  <message>
   <location filename="yoten/explore/links.py" />
   <source>Learning links</source>
   <translation>リンクを学習中</translation>
  </message>
  <message>
   <location filename="yoten/explore/links.py" />
   <source>Reading links</source>
   <translation>リンクを読み込み中</translation>
  </message>
  <message>
   <location filename="yoten/explore/search.py" />
   <source>Keywords, topics and opinions</source>
   <translation>キーワード＋トピック＋意見</translation>
  </message>
  <message>
   <location filename="yoten/explore/search.py" />
   <source>Keywords</source>
   <translation>キーワード</translation>
  </message>
  <message>
   <location filename="yoten/explore/search.py" />
   <source>Negation</source>
   <translation>否定</translation>
  </message>
  <message>
   <location filename="yoten/explore/search.py" />
   <source>Topics</source>
   <translation>トピック</translation>
  </message>
  <message>
   <location filename="yoten/explore/search.py" />
   <source>Opinion</source>
   <translation>意見</translation>
  </message>
  <message>
   <location filename="yoten/explore/search.py" />
   <source>Similarity</source>
   <translation>類似度</translation>
  </message>
  <message>
   <location filename="yoten/explore/search.py" />
   <source>How a document's mix of topics is compared with the query's.</source>
   <translation>文書と検索語のトピック構成を比べる方法です。</translation>
  </message>
  <message>
   <location filename="yoten/explore/search.py" />
   <source>Chains</source>
   <translation>チェーン数</translation>
  </message>
  <message>
   <location filename="yoten/explore/search.py" />
   <source>How many independent fits are averaged. More are steadier and slower.</source>
   <translation>平均をとる独立した推定の数です。多いほど安定しますが、遅くなります。</translation>
  </message>
  <message>
   <location filename="yoten/explore/search.py" />
   <source>No word of the query is in the text.</source>
   <translation>検索語はどれも本文にありません。</translation>
  </message>
  <message>
   <location filename="yoten/explore/search.py" />
   <source>No document has “{words}”.</source>
   <translation>「{words}」を含む文書はありません。</translation>
  </message>
  <message>
   <location filename="yoten/explore/search.py" />
   <source>Praise comes first.</source>
   <translation>好評を上位に表示しています。</translation>
  </message>
  <message>
   <location filename="yoten/explore/search.py" />
   <source>Complaints come first.</source>
   <translation>不満を上位に表示しています。</translation>
  </message>
  <message>
   <location filename="yoten/explore/search.py" />
   <source>That document has nothing that the model uses.</source>
   <translation>その文書には、モデルが使える語がありません。</translation>
  </message>
  <message>
   <location filename="yoten/explore/search.py" />
   <source>No word of the query is part of an event in the text.</source>
   <translation>検索語はどれも、本文のイベントに含まれていません。</translation>
  </message>
  <message>
   <location filename="yoten/explore/search.py" />
   <source>The text has no event of the query, so it was matched through its words.</source>
   <translation>検索語のイベントが本文にないため、語で照合しました。</translation>
  </message>
  <message>
   <location filename="yoten/explore/subtopics.py" />
   <source>The model read the {kept} of {all} sentences nearest the query.</source>
   <translation>全{all}文のうち、質問に近い{kept}文をモデルに使いました。</translation>
  </message>
  <message>
   <location filename="yoten/explore/subtopics.py" />
   <source>The model read an even sample of {kept} of the {all} sentences.</source>
   <translation>全{all}文から均等に抽出した{kept}文をモデルに使いました。</translation>
  </message>
  <message>
   <location filename="yoten/explore/subtopics.py" />
   <source>The text is too short to divide, so it is one subtopic.</source>
   <translation>本文が短く分割できないため、サブトピックは1つです。</translation>
  </message>
  <message>
   <location filename="yoten/explore/subtopics.py" />
   <source>Describing topics</source>
   <translation>トピックの特徴を集計中</translation>
  </message>
  <message>
   <location filename="yoten/explore/terms.py" />
   <source>Any collocation</source>
   <translation>すべての連語</translation>
  </message>
  <message>
   <location filename="yoten/explore/terms.py" />
   <source>List every kind of set phrase, not only noun terms.</source>
   <translation>名詞の用語に限らず、あらゆる決まった言い回しを挙げます。</translation>
  </message>
  <message>
   <location filename="yoten/explore/terms.py" />
   <source>Terms to list</source>
   <translation>表示する件数</translation>
  </message>
  <message>
   <location filename="yoten/explore/terms.py" />
   <source>The length of each list.</source>
   <translation>各リストの長さです。</translation>
  </message>
  <message>
   <location filename="yoten/explore/terms.py" />
   <source>Fewest occurrences</source>
   <translation>最小出現回数</translation>
  </message>
  <message>
   <location filename="yoten/explore/terms.py" />
   <source>A rarer phrase is not a term.</source>
   <translation>これより少ない語句は用語とみなしません。</translation>
  </message>
  <message>
   <location filename="yoten/explore/terms.py" />
   <source>Most words</source>
   <translation>最大語数</translation>
  </message>
  <message>
   <location filename="yoten/explore/terms.py" />
   <source>A longer phrase is not listed.</source>
   <translation>これより長い語句は挙げません。</translation>
  </message>
  <message>
   <location filename="yoten/explore/terms.py" />
   <source>Listing terms</source>
   <translation>用語を抽出中</translation>
  </message>
  <message>
   <location filename="yoten/explore/topics.py" />
   <source>There is little text for so many topics, so they are largely chance.</source>
   <translation>トピック数に対して本文が少ないため、結果は偶然に大きく左右されます。</translation>
  </message>
  <message>
   <location filename="yoten/explore/topics.py" />
   <source>There are more topics than the text can fill, so some are empty.</source>
   <translation>本文の量に対してトピックが多すぎるため、空のトピックがあります。</translation>
  </message>
  <message>
   <location filename="yoten/explore/topics.py" />
   <source>There are few documents, so the topics were found in their passages.</source>
   <translation>文書が少ないため、段落単位でトピックを求めました。</translation>
  </message>
  <message>
   <location filename="yoten/explore/topics.py" />
   <source>{n} document has nothing that the model uses, and so no topic.</source>
   <translation>{n}文書にはモデルが使える語がなく、トピックがありません。</translation>
  </message>
  <message>
   <location filename="yoten/explore/topics.py" />
   <source>{n} documents have nothing that the model uses, and so no topic.</source>
   <translation>{n}文書にはモデルが使える語がなく、トピックがありません。</translation>
  </message>
  <message>
   <location filename="yoten/explore/topics_groups.py" />
   <source>(all others)</source>
   <translation>（その他）</translation>
  </message>
  <message>
   <location filename="yoten/explore/topics_model.py" />
   <source>Word LDA</source>
   <translation>単語LDA</translation>
  </message>
  <message>
   <location filename="yoten/explore/topics_model.py" />
   <source>Event LDA</source>
   <translation>イベントLDA</translation>
  </message>
  <message>
   <location filename="yoten/explore/topics_model.py" />
   <source>FSTM</source>
   <translation>FSTM</translation>
  </message>
  <message>
   <location filename="yoten/explore/topics_model.py" />
   <source>Topics (K)</source>
   <translation>トピック数 (K)</translation>
  </message>
  <message>
   <location filename="yoten/explore/topics_model.py" />
   <source>How many topics the model looks for.</source>
   <translation>モデルが探すトピックの数です。</translation>
  </message>
  <message>
   <location filename="yoten/explore/topics_model.py" />
   <source>Iterations</source>
   <translation>反復回数</translation>
  </message>
  <message>
   <location filename="yoten/explore/topics_model.py" />
   <source>How many times the model passes over the text.</source>
   <translation>モデルが本文全体を繰り返し処理する回数です。</translation>
  </message>
  <message>
   <location filename="yoten/explore/topics_model.py" />
   <source>Topics per document (α)</source>
   <translation>文書内の混合度 (α)</translation>
  </message>
  <message>
   <location filename="yoten/explore/topics_model.py" />
   <source>In LDA, higher values let a document mix more topics.</source>
   <translation>LDA では、大きいほど1つの文書に多くのトピックが混ざります。</translation>
  </message>
  <message>
   <location filename="yoten/explore/topics_model.py" />
   <source>Breadth of topics (β)</source>
   <translation>トピックの広さ (β)</translation>
  </message>
  <message>
   <location filename="yoten/explore/topics_model.py" />
   <source>Higher values let a topic spread over more of the vocabulary.</source>
   <translation>大きいほど、1つのトピックが多くの語に広がります。</translation>
  </message>
  <message>
   <location filename="yoten/explore/topics_model.py" />
   <source>Extra topics per document</source>
   <translation>追加トピック数</translation>
  </message>
  <message>
   <location filename="yoten/explore/topics_model.py" />
   <source>In FSTM, how many topics a document may have besides its first.</source>
   <translation>FSTM で、1つの文書が最初のトピックのほかに持てるトピックの数です。</translation>
  </message>
  <message>
   <location filename="yoten/explore/topics_model.py" />
   <source>There is no model “{name}”. The models are: {known}.</source>
   <translation>モデル「{name}」はありません。使えるモデル: {known}</translation>
  </message>
  <message>
   <location filename="yoten/explore/topics_model.py" />
   <source>The text has no events: no noun is linked to a verb or an adjective.</source>
   <translation>本文にイベント（動詞や形容詞と結び付いた名詞）がありません。</translation>
  </message>
  <message>
   <location filename="yoten/explore/topics_quality.py" />
   <source>Checking stability</source>
   <translation>安定性を確認中</translation>
  </message>
  <message>
   <location filename="yoten/explore/topics_quality.py" />
   <source>There is too little text to compare numbers of topics.</source>
   <translation>本文が少なすぎて、トピック数を比較できません。</translation>
  </message>
  <message>
   <location filename="yoten/explore/topics_quality.py" />
   <source>Trying numbers of topics</source>
   <translation>トピック数を試行中</translation>
  </message>
  <message>
   <location filename="yoten/explore/topics_quality.py" />
   <source>The trials read a sample: {share:.0%} of the text.</source>
   <translation>試行には本文の {share:.0%} を抽出して使いました。</translation>
  </message>
  <message>
   <location filename="yoten/explore/topics_quality.py" />
   <source>Try {k} topics, whose words go together best. No number of topics helped to predict text that the model had not seen, so read them with care.</source>
   <translation>語のまとまりが最も良いトピック数 {k} をお勧めします。ただし、どのトピック数でも未知の文章の予測は改善しなかったため、解釈には注意してください。</translation>
  </message>
  <message>
   <location filename="yoten/explore/topics_quality.py" />
   <source>Try {k} topics. That was the largest number tried, and the best at predicting unseen text with topics whose words go together. More may do better still.</source>
   <translation>トピック数 {k} をお勧めします。試した中で最大の数で、語のまとまりを保ちながら未知の文章を最もよく予測しました。さらに増やすと改善する可能性があります。</translation>
  </message>
  <message>
   <location filename="yoten/explore/topics_quality.py" />
   <source>Try {k} topics. Of the numbers that predict unseen text well, it is the smallest whose topics' words go together as well as any.</source>
   <translation>トピック数 {k} をお勧めします。未知の文章をよく予測できる数のうち、語のまとまりがほかに劣らない最小の数です。</translation>
  </message>
  <message>
   <location filename="yoten/explore/topics_report.py" />
   <source>{share:.0%} of the text, and a main topic of {n} document.</source>
   <translation>本文の {share:.0%} を占め、{n}文書の主要トピックです。</translation>
  </message>
  <message>
   <location filename="yoten/explore/topics_report.py" />
   <source>{share:.0%} of the text, and a main topic of {n} documents.</source>
   <translation>本文の {share:.0%} を占め、{n}文書の主要トピックです。</translation>
  </message>
  <message>
   <location filename="yoten/explore/topics_report.py" />
   <source>This topic came back in {n} of {runs} runs.</source>
   <translation>このトピックは{runs}回中{n}回再現しました。</translation>
  </message>
  <message>
   <location filename="yoten/export/atomic.py" />
   <source>{file} could not be written. It may be read-only, or open in another program.</source>
   <translation>{file} に書き込めませんでした。読み取り専用か、ほかのプログラムで開かれている可能性があります。</translation>
  </message>
  <message>
   <location filename="yoten/export/atomic.py" />
   <source>{file} could not be written: {cause}</source>
   <translation>{file} に書き込めませんでした: {cause}</translation>
  </message>
  <message>
   <location filename="yoten/export/report.py" />
   <source>{count} of {total} documents ({share})</source>
   <translation>{total}文書中{count}件（{share}）</translation>
  </message>
  <message>
   <location filename="yoten/export/report_docx.py" />
   <source>Methods</source>
   <translation>手法</translation>
  </message>
  <message>
   <location filename="yoten/export/report_files.py" />
   <source>The name of {file} must end in .docx, .xlsx or .html.</source>
   <translation>{file} の拡張子は .docx、.xlsx、.html のいずれかにしてください。</translation>
  </message>
  <message>
   <location filename="yoten/export/report_html.py" />
   <source>Close</source>
   <translation>閉じる</translation>
  </message>
  <message>
   <location filename="yoten/export/report_html.py" />
   <source>Click a quotation to read it in its source.</source>
   <translation>引用をクリックすると原文を表示します。</translation>
  </message>
  <message>
   <location filename="yoten/export/report_html.py" />
   <source>The document has changed or been removed. This is the saved quotation.</source>
   <translation>文書は変更または削除されています。これは保存時の引用です。</translation>
  </message>
  <message>
   <location filename="yoten/export/report_xlsx.py" />
   <source>Side by side</source>
   <translation>並べて比較</translation>
  </message>
  <message>
   <location filename="yoten/export/report_xlsx.py" />
   <source>Heading</source>
   <translation>見出し</translation>
  </message>
  <message>
   <location filename="yoten/export/report_xlsx.py" />
   <source>Title</source>
   <translation>タイトル</translation>
  </message>
  <message>
   <location filename="yoten/export/report_xlsx.py" />
   <source>Documents</source>
   <translation>文書</translation>
  </message>
  <message>
   <location filename="yoten/export/report_xlsx.py" />
   <source>Out of</source>
   <translation>母数</translation>
  </message>
  <message>
   <location filename="yoten/export/report_xlsx.py" />
   <source>Quotation</source>
   <translation>引用</translation>
  </message>
  <message>
   <location filename="yoten/export/report_xlsx.py" />
   <source>Context</source>
   <translation>文脈</translation>
  </message>
  <message>
   <location filename="yoten/export/report_xlsx.py" />
   <source>Source</source>
   <translation>出典</translation>
  </message>
  <message>
   <location filename="yoten/export/report_xlsx.py" />
   <source>Notes</source>
   <translation>注記</translation>
  </message>
  <message>
   <location filename="yoten/export/report_xlsx.py" />
   <source>Findings</source>
   <translation>分析結果</translation>
  </message>
  <message>
   <location filename="yoten/export/tables.py" />
   <source>The name of {file} must end in .xlsx or .csv.</source>
   <translation>{file} の拡張子は .xlsx か .csv にしてください。</translation>
  </message>
  <message>
   <location filename="yoten/export/tables.py" />
   <source>The table is too large for an XLSX sheet. Export it as CSV.</source>
   <translation>表が大きすぎて XLSX のシートに収まりません。CSV で書き出してください。</translation>
  </message>
  <message>
   <location filename="yoten/export/tables.py" />
   <source>Row {row} has more text than an XLSX cell can hold. Export the table as CSV.</source>
   <translation>{row}行目の文字数が XLSX のセルの上限を超えています。CSV で書き出してください。</translation>
  </message>
  <message>
   <location filename="yoten/features/query.py" />
   <source>The query is longer than {most:,} characters.</source>
   <translation>質問が{most:,}文字を超えています。</translation>
  </message>
  <message>
   <location filename="yoten/features/vocabulary.py" />
   <source>Line {number}: “{line}” needs two or more synonyms, with commas between.</source>
   <translation>{number}行目:「{line}」には、カンマで区切った2つ以上の同義語が必要です。</translation>
  </message>
  <message>
   <location filename="yoten/features/vocabulary.py" />
   <source>Line {number}: expected [stop words], [terms] or [synonyms], not “{line}”.</source>
   <translation>{number}行目:「{line}」ではなく、[stop words]、[terms]、[synonyms] のいずれかが必要です。</translation>
  </message>
  <message>
   <location filename="yoten/language/detect.py" />
   <source>Detecting languages</source>
   <translation>言語を判定中</translation>
  </message>
  <message>
   <location filename="yoten/language/installing.py" />
   <source>Downloading {name}</source>
   <translation>{name} をダウンロード中</translation>
  </message>
  <message>
   <location filename="yoten/language/installing.py" />
   <source>{folder} holds no English or Chinese spaCy parser.</source>
   <translation>{folder} に英語や中国語の spaCy 構文解析器がありません。</translation>
  </message>
  <message>
   <location filename="yoten/language/installing.py" />
   <source>The parsers cannot be saved in {folder}: {cause}</source>
   <translation>構文解析器を {folder} に保存できません: {cause}</translation>
  </message>
  <message>
   <location filename="yoten/language/installing.py" />
   <source>Fetching parsers needs the package py-rattler. Run “pip install py-rattler” first.</source>
   <translation>構文解析器の取得には py-rattler パッケージが必要です。先に「pip install py-rattler」を実行してください。</translation>
  </message>
  <message>
   <location filename="yoten/language/installing.py" />
   <source>{name} could not be downloaded. Check the network connection. ({cause})</source>
   <translation>{name} をダウンロードできませんでした。ネットワーク接続を確認してください。（{cause}）</translation>
  </message>
  <message>
   <location filename="yoten/language/installing.py" />
   <source>{name} was damaged in transit and not installed. Try again.</source>
   <translation>{name} は転送中に破損したため、インストールしていません。もう一度お試しください。</translation>
  </message>
  <message>
   <location filename="yoten/language/parsers.py" />
   <source>Events in {language} need a parser that is not installed. Run “yoten parsers install” to fetch it.</source>
   <translation>{language}のイベントに必要な構文解析器がインストールされていません。「yoten parsers install」で取得できます。</translation>
  </message>
  <message>
   <location filename="yoten/language/trees.py" />
   <source>The parser in {folder} cannot be loaded. Delete that folder and install it again.</source>
   <translation>{folder} の構文解析器を読み込めません。このフォルダーを削除して、インストールし直してください。</translation>
  </message>
  <message>
   <location filename="yoten/language/workers.py" />
   <source>The analysis stopped unexpectedly, perhaps for lack of memory. Run it again to continue.</source>
   <translation>解析が予期せず停止しました。メモリ不足の可能性があります。もう一度実行すると続きから再開します。</translation>
  </message>
  <message>
   <location filename="yoten/models/c99.py" />
   <source>Finding segments</source>
   <translation>セグメントを検出中</translation>
  </message>
  <message>
   <location filename="yoten/models/c_value.py" />
   <source>Counting phrases</source>
   <translation>語句を集計中</translation>
  </message>
  <message>
   <location filename="yoten/models/c_value.py" />
   <source>Scoring phrases</source>
   <translation>語句を採点中</translation>
  </message>
  <message>
   <location filename="yoten/models/fstm.py" />
   <source>Fitting sparse topics</source>
   <translation>疎なトピックを推定中</translation>
  </message>
  <message>
   <location filename="yoten/models/lda.py" />
   <source>The model would need too much memory. Use fewer topics or chains, or less text.</source>
   <translation>モデルに必要なメモリが多すぎます。トピック数、チェーン数、または本文の量を減らしてください。</translation>
  </message>
  <message>
   <location filename="yoten/models/lda.py" />
   <source>Sampling topics</source>
   <translation>トピックを推定中</translation>
  </message>
  <message>
   <location filename="yoten/models/linkage.py" />
   <source>There are {count} segments, and at most {most} can be clustered. Narrow the scope.</source>
   <translation>セグメントが{count}個あり、クラスタリングの上限{most}個を超えています。分析範囲を絞ってください。</translation>
  </message>
  <message>
   <location filename="yoten/models/linkage.py" />
   <source>Clustering segments</source>
   <translation>セグメントを分類中</translation>
  </message>
  <message>
   <location filename="yoten/models/linkage.py" />
   <source>More than {most} pairs of segments are alike, which is too many to cluster. Raise the threshold or narrow the scope.</source>
   <translation>似たセグメントの組が{most}を超え、クラスタリングできません。しきい値を上げるか、分析範囲を絞ってください。</translation>
  </message>
  <message>
   <location filename="yoten/models/linkage.py" />
   <source>Comparing segments</source>
   <translation>セグメントを比較中</translation>
  </message>
  <message>
   <location filename="yoten/models/plsi.py" />
   <source>This much text can be put in at most {most} clusters.</source>
   <translation>この量の本文で作れるクラスターは最大{most}個です。</translation>
  </message>
  <message>
   <location filename="yoten/models/plsi.py" />
   <source>Fitting clusters</source>
   <translation>クラスターを推定中</translation>
  </message>
  <message>
   <location filename="yoten/models/plsi_starts.py" />
   <source>Choosing a start</source>
   <translation>初期値を選択中</translation>
  </message>
  <message>
   <location filename="yoten/models/warm.py" />
   <source>Preparing the models</source>
   <translation>モデルを準備中</translation>
  </message>
  <message>
   <location filename="yoten/opinions/codes.py" />
   <source>Give the code a name.</source>
   <translation>コードに名前を付けてください。</translation>
  </message>
  <message>
   <location filename="yoten/opinions/codes.py" />
   <source>There is no theme “{name}”. The themes are: {known}.</source>
   <translation>観点「{name}」はありません。使える観点: {known}</translation>
  </message>
  <message>
   <location filename="yoten/opinions/qualities.py" />
   <source>in general</source>
   <translation>全般</translation>
  </message>
  <message>
   <location filename="yoten/opinions/qualities.py" />
   <source>coming back</source>
   <translation>リピート意向</translation>
  </message>
  <message>
   <location filename="yoten/opinions/qualities.py" />
   <source>too much</source>
   <translation>多すぎ</translation>
  </message>
  <message>
   <location filename="yoten/opinions/qualities.py" />
   <source>amount</source>
   <translation>量</translation>
  </message>
  <message>
   <location filename="yoten/opinions/qualities.py" />
   <source>availability</source>
   <translation>有無</translation>
  </message>
  <message>
   <location filename="yoten/opinions/qualities.py" />
   <source>clarity</source>
   <translation>わかりやすさ</translation>
  </message>
  <message>
   <location filename="yoten/opinions/qualities.py" />
   <source>cleanliness</source>
   <translation>清潔さ</translation>
  </message>
  <message>
   <location filename="yoten/opinions/qualities.py" />
   <source>comfort</source>
   <translation>快適さ</translation>
  </message>
  <message>
   <location filename="yoten/opinions/qualities.py" />
   <source>crowding</source>
   <translation>混雑</translation>
  </message>
  <message>
   <location filename="yoten/opinions/qualities.py" />
   <source>ease of use</source>
   <translation>使いやすさ</translation>
  </message>
  <message>
   <location filename="yoten/opinions/qualities.py" />
   <source>fairness</source>
   <translation>公平さ</translation>
  </message>
  <message>
   <location filename="yoten/opinions/qualities.py" />
   <source>hours</source>
   <translation>時間帯</translation>
  </message>
  <message>
   <location filename="yoten/opinions/qualities.py" />
   <source>enjoyment</source>
   <translation>楽しさ</translation>
  </message>
  <message>
   <location filename="yoten/opinions/qualities.py" />
   <source>location</source>
   <translation>立地</translation>
  </message>
  <message>
   <location filename="yoten/opinions/qualities.py" />
   <source>appearance</source>
   <translation>見た目</translation>
  </message>
  <message>
   <location filename="yoten/opinions/qualities.py" />
   <source>manner</source>
   <translation>応対</translation>
  </message>
  <message>
   <location filename="yoten/opinions/qualities.py" />
   <source>noise</source>
   <translation>騒音</translation>
  </message>
  <message>
   <location filename="yoten/opinions/qualities.py" />
   <source>quality</source>
   <translation>品質</translation>
  </message>
  <message>
   <location filename="yoten/opinions/qualities.py" />
   <source>money</source>
   <translation>お金</translation>
  </message>
  <message>
   <location filename="yoten/opinions/qualities.py" />
   <source>reliability</source>
   <translation>信頼性</translation>
  </message>
  <message>
   <location filename="yoten/opinions/qualities.py" />
   <source>safety</source>
   <translation>安全性</translation>
  </message>
  <message>
   <location filename="yoten/opinions/qualities.py" />
   <source>size</source>
   <translation>広さ・大きさ</translation>
  </message>
  <message>
   <location filename="yoten/opinions/qualities.py" />
   <source>smell</source>
   <translation>におい</translation>
  </message>
  <message>
   <location filename="yoten/opinions/qualities.py" />
   <source>speed</source>
   <translation>速さ</translation>
  </message>
  <message>
   <location filename="yoten/opinions/qualities.py" />
   <source>taste</source>
   <translation>味</translation>
  </message>
  <message>
   <location filename="yoten/opinions/qualities.py" />
   <source>temperature</source>
   <translation>温度</translation>
  </message>
  <message>
   <location filename="yoten/opinions/qualities.py" />
   <source>age and upkeep</source>
   <translation>古さ・手入れ</translation>
  </message>
  <message>
   <location filename="yoten/opinions/qualities.py" />
   <source>variety</source>
   <translation>種類</translation>
  </message>
  <message>
   <location filename="yoten/opinions/qualities.py" />
   <source>weight</source>
   <translation>重さ</translation>
  </message>
  <message>
   <location filename="yoten/opinions/qualities.py" />
   <source>workload</source>
   <translation>仕事量</translation>
  </message>
  <message>
   <location filename="yoten/opinions/reading.py" />
   <source>Reading opinions</source>
   <translation>意見を抽出中</translation>
  </message>
  <message>
   <location filename="yoten/opinions/rules.py" />
   <source>The rule is longer than {most:,} characters.</source>
   <translation>ルールが{most:,}文字を超えています。</translation>
  </message>
  <message>
   <location filename="yoten/opinions/rules.py" />
   <source>The rule nests more than {most} levels deep.</source>
   <translation>ルールの入れ子が{most}段を超えています。</translation>
  </message>
  <message>
   <location filename="yoten/opinions/rules.py" />
   <source>A polarity is positive, negative or neutral, not “{given}”.</source>
   <translation>極性は positive、negative、neutral のいずれかです（指定値:「{given}」）。</translation>
  </message>
  <message>
   <location filename="yoten/opinions/rules.py" />
   <source>A bracket or a quotation mark has no partner in the rule “{rule}”.</source>
   <translation>ルール「{rule}」の括弧または引用符が対になっていません。</translation>
  </message>
  <message>
   <location filename="yoten/project/database.py" />
   <source>There is no project at {path}.</source>
   <translation>{path} にプロジェクトがありません。</translation>
  </message>
  <message>
   <location filename="yoten/project/database.py" />
   <source>{path} already exists.</source>
   <translation>{path} はすでに存在します。</translation>
  </message>
  <message>
   <location filename="yoten/project/database.py" />
   <source>{path} was saved by a newer version of Yoten. Update Yoten to open it.</source>
   <translation>{path} は新しいバージョンの Yoten で保存されています。開くには Yoten を更新してください。</translation>
  </message>
  <message>
   <location filename="yoten/project/database.py" />
   <source>{path} was altered by another program, so it is not safe to open.</source>
   <translation>{path} はほかのプログラムで変更されているため、安全に開けません。</translation>
  </message>
  <message>
   <location filename="yoten/project/database.py" />
   <source>The project</source>
   <translation>プロジェクト</translation>
  </message>
  <message>
   <location filename="yoten/project/database.py" />
   <source>The text has a broken character, so it was not saved.</source>
   <translation>壊れた文字が含まれているため、保存しませんでした。</translation>
  </message>
  <message>
   <location filename="yoten/project/database.py" />
   <source>{path} cannot be used: {cause}.</source>
   <translation>{path} を使用できません: {cause}</translation>
  </message>
  <message>
   <location filename="yoten/project/database.py" />
   <source>The disk that holds {path} is full or has failed, so the last change was not saved. Earlier work is safe. Free some space, or save the project elsewhere.</source>
   <translation>{path} のあるディスクが満杯か故障しているため、直前の変更を保存できませんでした。それ以前の作業は無事です。空き容量を増やすか、プロジェクトを別の場所に保存してください。</translation>
  </message>
  <message>
   <location filename="yoten/project/database.py" />
   <source>{path} or its folder is read-only, locked or has been moved. To make changes, save the project elsewhere.</source>
   <translation>{path} またはそのフォルダーが、読み取り専用か、ロックまたは移動されています。変更するには、プロジェクトを別の場所に保存してください。</translation>
  </message>
  <message>
   <location filename="yoten/project/database.py" />
   <source>{path} is being used by another program. Try again shortly.</source>
   <translation>{path} はほかのプログラムが使用中です。しばらくしてからお試しください。</translation>
  </message>
  <message>
   <location filename="yoten/project/database.py" />
   <source>{path} is not a Yoten project.</source>
   <translation>{path} は Yoten のプロジェクトではありません。</translation>
  </message>
  <message>
   <location filename="yoten/project/database.py" />
   <source>{path} is damaged, and has been left as it is.</source>
   <translation>{path} は破損しています。ファイルには手を加えていません。</translation>
  </message>
  <message>
   <location filename="yoten/project/kept.py" />
   <source>Another copy of Yoten has changed this part of the project, so your change was not saved. Open the project again to see the other change.</source>
   <translation>別に起動している Yoten がプロジェクトのこの部分を変更したため、今回の変更は保存していません。その変更を見るには、プロジェクトを開き直してください。</translation>
  </message>
  <message>
   <location filename="yoten/project/kept.py" />
   <source>This part of the project is damaged, or was saved by a newer version of Yoten.</source>
   <translation>プロジェクトのこの部分は破損しているか、新しいバージョンの Yoten で保存されています。</translation>
  </message>
  <message>
   <location filename="yoten/project/merging.py" />
   <source>Saving</source>
   <translation>保存中</translation>
  </message>
  <message>
   <location filename="yoten/project/merging.py" />
   <source>Looking for rows that are here already</source>
   <translation>取り込み済みの行を確認中</translation>
  </message>
  <message>
   <location filename="yoten/project/project.py" />
   <source>Type a question before saving it.</source>
   <translation>保存する質問を入力してください。</translation>
  </message>
  <message>
   <location filename="yoten/project/project.py" />
   <source>Run</source>
   <translation>実行</translation>
  </message>
  <message>
   <location filename="yoten/project/project.py" />
   <source>The project has no corpus “{name}”. Its corpora are: {known}.</source>
   <translation>プロジェクトにコーパス「{name}」はありません。コーパス: {known}</translation>
  </message>
  <message>
   <location filename="yoten/project/project.py" />
   <source>none</source>
   <translation>なし</translation>
  </message>
  <message>
   <location filename="yoten/project/project.py" />
   <source>A name cannot be empty.</source>
   <translation>名前は空にできません。</translation>
  </message>
  <message>
   <location filename="yoten/project/project.py" />
   <source>The project already has a corpus “{name}”.</source>
   <translation>コーパス「{name}」はすでにあります。</translation>
  </message>
  <message>
   <location filename="yoten/project/runs.py" />
   <source>This run has been removed from the project.</source>
   <translation>この実行結果はプロジェクトから削除されています。</translation>
  </message>
  <message>
   <location filename="yoten/reading/cells.py" />
   <source>In the column “{name}”, the date {example} can be read in more than one way. Choose the order of day, month and year (--date-order {choices}).</source>
   <translation>列「{name}」の日付 {example} は複数の読み方ができます。年月日の順序を選んでください（--date-order {choices}）。</translation>
  </message>
  <message>
   <location filename="yoten/reading/cells.py" />
   <source>In the column “{name}”, the number {example} can be read in two ways. Choose the decimal mark (--decimal point|comma).</source>
   <translation>列「{name}」の数値 {example} は2通りに読めます。小数点の記号を選んでください（--decimal point|comma）。</translation>
  </message>
  <message>
   <location filename="yoten/reading/columns.py" />
   <source>There is no column “{name}”. The columns are: {known}.</source>
   <translation>列「{name}」はありません。使える列: {known}</translation>
  </message>
  <message>
   <location filename="yoten/reading/columns.py" />
   <source>No column or key called “text” was found. Choose one (--text-column) of: {known}.</source>
   <translation>「text」という列やキーが見つかりません。本文の列を次から選んでください（--text-column）: {known}</translation>
  </message>
  <message>
   <location filename="yoten/reading/decoding.py" />
   <source>There is no encoding called “{name}”.</source>
   <translation>「{name}」という文字コードはありません。</translation>
  </message>
  <message>
   <location filename="yoten/reading/decoding.py" />
   <source>The file is damaged, or is not {name} text. Choose another encoding (--encoding).</source>
   <translation>ファイルが破損しているか、{name} のテキストではありません。別の文字コードを選んでください（--encoding）。</translation>
  </message>
  <message>
   <location filename="yoten/reading/delimited.py" />
   <source>A quotation mark in this row is never closed. The file may be truncated.</source>
   <translation>この行の引用符が閉じられていません。ファイルが途中で切れている可能性があります。</translation>
  </message>
  <message>
   <location filename="yoten/reading/delimited.py" />
   <source>The last row stops short. The file may be truncated.</source>
   <translation>最後の行が途中で終わっています。ファイルが途中で切れている可能性があります。</translation>
  </message>
  <message>
   <location filename="yoten/reading/folders.py" />
   <source>There is no file or folder called “{path}”.</source>
   <translation>「{path}」というファイルやフォルダーはありません。</translation>
  </message>
  <message>
   <location filename="yoten/reading/formats.py" />
   <source>This folder cannot be opened.</source>
   <translation>このフォルダーを開けません。</translation>
  </message>
  <message>
   <location filename="yoten/reading/formats.py" />
   <source>This kind of file cannot be read. Save it as one of: {kinds}.</source>
   <translation>この形式のファイルは読み込めません。次のいずれかで保存してください: {kinds}</translation>
  </message>
  <message>
   <location filename="yoten/reading/formats.py" />
   <source>The file is empty.</source>
   <translation>ファイルが空です。</translation>
  </message>
  <message>
   <location filename="yoten/reading/formats.py" />
   <source>This is a web page named .xls. Save it from Excel as XLSX.</source>
   <translation>拡張子は .xls ですが、中身はウェブページです。Excel で XLSX として保存してください。</translation>
  </message>
  <message>
   <location filename="yoten/reading/formats.py" />
   <source>The file cannot be opened: permission is denied, or another program has it open.</source>
   <translation>ファイルを開けません。アクセス権がないか、ほかのプログラムで開かれています。</translation>
  </message>
  <message>
   <location filename="yoten/reading/formats.py" />
   <source>The file cannot be opened: {cause}.</source>
   <translation>ファイルを開けません: {cause}</translation>
  </message>
  <message>
   <location filename="yoten/reading/formats.py" />
   <source>There is not enough memory to read the file. Split it.</source>
   <translation>メモリが足りず読み込めません。ファイルを分割してください。</translation>
  </message>
  <message>
   <location filename="yoten/reading/grids.py" />
   <source>Row {row} is empty, so it cannot be the header.</source>
   <translation>{row}行目は空なので、見出し行にできません。</translation>
  </message>
  <message>
   <location filename="yoten/reading/grids.py" />
   <source>This row is above the header.</source>
   <translation>見出し行より上の行です。</translation>
  </message>
  <message>
   <location filename="yoten/reading/grids.py" />
   <source>This row repeats the header.</source>
   <translation>見出し行と同じ内容の行です。</translation>
  </message>
  <message>
   <location filename="yoten/reading/grids.py" />
   <source>This row has more cells than the header. Put its text in quotation marks.</source>
   <translation>見出し行よりセルの多い行です。本文を引用符で囲んでください。</translation>
  </message>
  <message>
   <location filename="yoten/reading/json_.py" />
   <source>This line is not valid JSON, or is truncated (column {column}).</source>
   <translation>この行は正しい JSON でないか、途中で切れています（{column}文字目）。</translation>
  </message>
  <message>
   <location filename="yoten/reading/json_.py" />
   <source>The file is not valid JSON, or is truncated (line {line}, column {column}).</source>
   <translation>ファイルは正しい JSON でないか、途中で切れています（{line}行目、{column}文字目）。</translation>
  </message>
  <message>
   <location filename="yoten/reading/json_.py" />
   <source>The key “{key}” is given twice.</source>
   <translation>キー「{key}」が重複しています。</translation>
  </message>
  <message>
   <location filename="yoten/reading/json_.py" />
   <source>This is not a JSON object with a “text” key.</source>
   <translation>「text」キーを持つ JSON オブジェクトではありません。</translation>
  </message>
  <message>
   <location filename="yoten/reading/limits.py" />
   <source>The file is larger than the limit of {limit} MB. Split it into smaller files.</source>
   <translation>ファイルが上限の {limit} MB を超えています。小さなファイルに分割してください。</translation>
  </message>
  <message>
   <location filename="yoten/reading/limits.py" />
   <source>The file unpacks to more than the limit of {limit} MB. Split it into smaller files.</source>
   <translation>展開後のサイズが上限の {limit} MB を超えています。小さなファイルに分割してください。</translation>
  </message>
  <message>
   <location filename="yoten/reading/limits.py" />
   <source>The text is longer than the limit of {limit} characters for one document. Split it.</source>
   <translation>本文が1文書の上限{limit}文字を超えています。分割してください。</translation>
  </message>
  <message>
   <location filename="yoten/reading/limits.py" />
   <source>A sheet spans {rows} rows and {columns} columns, more than the limit of {limit} cells. Delete any stray cells far from the table.</source>
   <translation>シートが{rows}行×{columns}列あり、上限の{limit}セルを超えています。表から離れた不要なセルを削除してください。</translation>
  </message>
  <message>
   <location filename="yoten/reading/limits.py" />
   <source>The JSON is nested deeper than the limit of {limit}.</source>
   <translation>JSON の入れ子が上限の{limit}段を超えています。</translation>
  </message>
  <message>
   <location filename="yoten/reading/links.py" />
   <source>A link file can be up to {n} MB.</source>
   <translation>リンクファイルの上限は {n} MB です。</translation>
  </message>
  <message>
   <location filename="yoten/reading/links.py" />
   <source>There are no links. Write two words and a weight on each line.</source>
   <translation>リンクがありません。各行に2つの語と重みを書いてください。</translation>
  </message>
  <message>
   <location filename="yoten/reading/links.py" />
   <source>{file}: {cause}</source>
   <translation>{file}: {cause}</translation>
  </message>
  <message>
   <location filename="yoten/reading/links.py" />
   <source>Row {row}: the weight “{text}” is not a number. Start a heading or a note with #.</source>
   <translation>{row}行目: 重み「{text}」は数値ではありません。見出しやメモの行は # で始めてください。</translation>
  </message>
  <message>
   <location filename="yoten/reading/links.py" />
   <source>Row {row} should hold two words and a weight, not “{text}”.</source>
   <translation>{row}行目には「{text}」ではなく、2つの語と重みが必要です。</translation>
  </message>
  <message>
   <location filename="yoten/reading/pdf.py" />
   <source>The PDF has no text layer: it is a scan, or only images. Run OCR on it first.</source>
   <translation>この PDF には文字情報がありません（スキャンまたは画像のみ）。先に OCR にかけてください。</translation>
  </message>
  <message>
   <location filename="yoten/reading/pdf.py" />
   <source>The PDF's fonts do not say which characters they draw. Run OCR on it.</source>
   <translation>この PDF のフォントからは文字を特定できません。OCR にかけてください。</translation>
  </message>
  <message>
   <location filename="yoten/reading/pdf.py" />
   <source>Page {page} has no text layer: it is only an image.</source>
   <translation>{page}ページは画像のみで、文字情報がありません。</translation>
  </message>
  <message>
   <location filename="yoten/reading/pdf.py" />
   <source>Reading {file}</source>
   <translation>{file} を読み込み中</translation>
  </message>
  <message>
   <location filename="yoten/reading/records.py" />
   <source>There is no text.</source>
   <translation>本文がありません。</translation>
  </message>
  <message>
   <location filename="yoten/reading/refusals.py" />
   <source>The file is damaged or truncated. Save or download it again.</source>
   <translation>ファイルが破損しているか、途中で切れています。保存またはダウンロードし直してください。</translation>
  </message>
  <message>
   <location filename="yoten/reading/refusals.py" />
   <source>The file is password-protected. Save a copy without the password.</source>
   <translation>パスワードで保護されています。パスワードなしのコピーを保存してください。</translation>
  </message>
  <message>
   <location filename="yoten/reading/tables.py" />
   <source>This sheet is unlike the others. To read it, choose it (--sheet).</source>
   <translation>このシートはほかのシートと構成が異なります。読み込むには指定してください（--sheet）。</translation>
  </message>
  <message>
   <location filename="yoten/reading/tables.py" />
   <source>The value of “{key}” is not text.</source>
   <translation>「{key}」の値がテキストではありません。</translation>
  </message>
  <message>
   <location filename="yoten/reading/workbooks.py" />
   <source>This sheet is hidden. To read it, choose it (--sheet).</source>
   <translation>非表示のシートです。読み込むには指定してください（--sheet）。</translation>
  </message>
  <message>
   <location filename="yoten/reading/workbooks.py" />
   <source>There is no sheet “{name}”. The sheets are: {known}.</source>
   <translation>シート「{name}」はありません。シート: {known}</translation>
  </message>
  <message>
   <location filename="yoten/settings.py" />
   <source>The setting {name} must be {allowed}, not “{given}”.</source>
   <translation>設定 {name} には{allowed}を指定してください（指定値:「{given}」）。</translation>
  </message>
  <message>
   <location filename="yoten/settings.py" />
   <source>one of {choices}</source>
   <translation> {choices} のいずれか</translation>
  </message>
  <message>
   <location filename="yoten/settings.py" />
   <source>a whole number from {low} to {high}</source>
   <translation> {low}〜{high} の整数</translation>
  </message>
  <message>
   <location filename="yoten/settings.py" />
   <source>a number from {low} to {high}</source>
   <translation> {low}〜{high} の数値</translation>
  </message>
  <message>
   <location filename="yoten/settings.py" />
   <source>There is no setting “{name}”. The settings are: {known}.</source>
   <translation>設定「{name}」はありません。使える設定: {known}</translation>
  </message>
  <message>
   <location filename="yoten/settings.py" />
   <source>The seed must be from 0 to {most}, not {seed}.</source>
   <translation>乱数シードは 0〜{most} で指定してください（指定値: {seed}）。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/blend.py" />
   <source>It is too short to say much alone.</source>
   <translation>短すぎて、単独では内容が伝わりません。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/blend.py" />
   <source>Recurring words and phrases</source>
   <translation>繰り返される語句</translation>
  </message>
  <message>
   <location filename="yoten/summaries/blend.py" />
   <source>Position</source>
   <translation>位置</translation>
  </message>
  <message>
   <location filename="yoten/summaries/blend.py" />
   <source>A common opinion</source>
   <translation>多くの人の意見</translation>
  </message>
  <message>
   <location filename="yoten/summaries/blend.py" />
   <source>The other side</source>
   <translation>反対側の意見</translation>
  </message>
  <message>
   <location filename="yoten/summaries/blend.py" />
   <source>Not a plain statement</source>
   <translation>平叙文でない</translation>
  </message>
  <message>
   <location filename="yoten/summaries/blend.py" />
   <source>Answers the query</source>
   <translation>質問への答え</translation>
  </message>
  <message>
   <location filename="yoten/summaries/blend.py" />
   <source>Likely to answer</source>
   <translation>答えらしさ</translation>
  </message>
  <message>
   <location filename="yoten/summaries/blend.py" />
   <source>Query words</source>
   <translation>質問の語</translation>
  </message>
  <message>
   <location filename="yoten/summaries/blend.py" />
   <source>Weightiest words</source>
   <translation>重みの大きい語</translation>
  </message>
  <message>
   <location filename="yoten/summaries/blend.py" />
   <source>Blend</source>
   <translation>ブレンド</translation>
  </message>
  <message>
   <location filename="yoten/summaries/blend.py" />
   <source>Yoten's own method: direct answers first, then what the text keeps saying.</source>
   <translation>Yoten 独自の手法です。質問への直接の答えを先に選び、次に繰り返し述べられている内容を選びます。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/blend_model.py" />
   <source>Weighing sentences</source>
   <translation>文を評価中</translation>
  </message>
  <message>
   <location filename="yoten/summaries/blend_phrases.py" />
   <source>Finding phrases</source>
   <translation>語句を検出中</translation>
  </message>
  <message>
   <location filename="yoten/summaries/blend_questions.py" />
   <source>The query names no subject, so this is an overview.</source>
   <translation>質問に対象が含まれないため、全体の概要を示します。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/blend_questions.py" />
   <source>Answering the query</source>
   <translation>質問の答えを検索中</translation>
  </message>
  <message>
   <location filename="yoten/summaries/blend_questions.py" />
   <source>Nothing in the text answers “{question}”.</source>
   <translation>「{question}」の答えは本文にありません。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/blend_questions.py" />
   <source>The text never mentions {words}, so “{question}” may go unanswered.</source>
   <translation>本文に {words} への言及がないため、「{question}」には答えられていない可能性があります。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/blend_settings.py" />
   <source>Direct answers</source>
   <translation>直接の答え</translation>
  </message>
  <message>
   <location filename="yoten/summaries/blend_settings.py" />
   <source>How much the likeliest answer to each line of the query is favoured.</source>
   <translation>質問の各行に最もよく答える文を、どれだけ優先するかです。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/blend_settings.py" />
   <source>How much a sentence gains from query words in its passage and its document.</source>
   <translation>同じ段落や文書にある質問の語を、どれだけ加点するかです。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/blend_settings.py" />
   <source>Phrases</source>
   <translation>語句</translation>
  </message>
  <message>
   <location filename="yoten/summaries/blend_settings.py" />
   <source>Count pairs of adjacent words or characters, as well as single words.</source>
   <translation>単語に加えて、隣り合う語や文字の組も数えます。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/blend_settings.py" />
   <source>How much the start of a document is favoured.</source>
   <translation>文書の冒頭をどれだけ優先するかです。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/blend_settings.py" />
   <source>Plain statements</source>
   <translation>平叙文の優先</translation>
  </message>
  <message>
   <location filename="yoten/summaries/blend_settings.py" />
   <source>How much questions, quoted speech and sentences full of pronouns are avoided.</source>
   <translation>疑問文、会話の引用、代名詞の多い文をどれだけ避けるかです。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/blend_settings.py" />
   <source>Opinions</source>
   <translation>意見</translation>
  </message>
  <message>
   <location filename="yoten/summaries/blend_settings.py" />
   <source>In reviews, how much widely held opinions, and hearing both sides, are favoured.</source>
   <translation>レビューで、多数の意見と賛否のバランスをどれだけ重視するかです。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/blend_settings.py" />
   <source>Novelty</source>
   <translation>新規性</translation>
  </message>
  <message>
   <location filename="yoten/summaries/blend_settings.py" />
   <source>The share of its worth that a word or phrase loses each time the summary uses it.</source>
   <translation>要約に使われるたびに、語句の価値が下がる割合です。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/bm25_mmr.py" />
   <source>Relevance (λ)</source>
   <translation>関連度 (λ)</translation>
  </message>
  <message>
   <location filename="yoten/summaries/bm25_mmr.py" />
   <source>At 1 only the match with the query counts; lower values avoid repeats more.</source>
   <translation>1 では質問との一致だけを見ます。小さいほど重複を避けます。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/bm25_mmr.py" />
   <source>Keyword match</source>
   <translation>キーワードの一致</translation>
  </message>
  <message>
   <location filename="yoten/summaries/bm25_mmr.py" />
   <source>It holds no word of the query.</source>
   <translation>質問の語を含んでいません。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/bm25_mmr.py" />
   <source>BM25 with MMR</source>
   <translation>BM25＋MMR</translation>
  </message>
  <message>
   <location filename="yoten/summaries/bm25_mmr.py" />
   <source>A baseline: a keyword search that avoids repeats.</source>
   <translation>比較用の基準: 重複を避けるキーワード検索です。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/event_lda.py" />
   <source>Keep rare events</source>
   <translation>まれなイベントも使う</translation>
  </message>
  <message>
   <location filename="yoten/summaries/event_lda.py" />
   <source>Whether an event that occurs only once is modelled.</source>
   <translation>1回しか現れないイベントもモデルに含めるかどうかです。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/event_lda.py" />
   <source>It has no event that the model uses.</source>
   <translation>モデルが使うイベントを含んでいません。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/event_lda.py" />
   <source>The query could not be used: the text has none of its events. This is an overview.</source>
   <translation>質問のイベントが本文にないため、質問は使わず全体の概要を示します。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/event_lda.py" />
   <source>The query was matched through its words, not as events.</source>
   <translation>質問はイベントではなく、語で照合しました。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/event_lda.py" />
   <source>No word of the query is near an event, so this is an overview.</source>
   <translation>質問の語の近くにイベントがないため、全体の概要を示します。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/event_lda.py" />
   <source>Finds topics in pairs such as “room → clean”, and matches them to the query.</source>
   <translation>「部屋 → きれい」のような係り受けの組（イベント）からトピックを求め、質問と照合します。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/event_lda.py" />
   <source>Iteration</source>
   <translation>反復回数</translation>
  </message>
  <message>
   <location filename="yoten/summaries/event_lda.py" />
   <source>Log-likelihood</source>
   <translation>対数尤度</translation>
  </message>
  <message>
   <location filename="yoten/summaries/fixed_ranking.py" />
   <source>This method does not use the query.</source>
   <translation>この手法は質問を使いません。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/fstm.py" />
   <source>Words of the main topics</source>
   <translation>主要トピックの語</translation>
  </message>
  <message>
   <location filename="yoten/summaries/fstm.py" />
   <source>Words of the query's topics</source>
   <translation>質問のトピックの語</translation>
  </message>
  <message>
   <location filename="yoten/summaries/fstm.py" />
   <source>Best sentence of a main topic</source>
   <translation>主要トピックの代表文</translation>
  </message>
  <message>
   <location filename="yoten/summaries/fstm.py" />
   <source>Fits</source>
   <translation>推定回数</translation>
  </message>
  <message>
   <location filename="yoten/summaries/fstm.py" />
   <source>With tuned scoring, how many independent fits are averaged. More are steadier and slower.</source>
   <translation>調整版の採点で平均をとる、独立した推定の数です。多いほど安定しますが、遅くなります。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/fstm.py" />
   <source>Frank-Wolfe steps</source>
   <translation>Frank-Wolfe ステップ数</translation>
  </message>
  <message>
   <location filename="yoten/summaries/fstm.py" />
   <source>Each step lets a passage take one more topic.</source>
   <translation>1ステップごとに、段落が持てるトピックが1つ増えます。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/fstm.py" />
   <source>Words per topic (N)</source>
   <translation>トピックの語数 (N)</translation>
  </message>
  <message>
   <location filename="yoten/summaries/fstm.py" />
   <source>How many of each topic's likeliest words count toward a sentence's score.</source>
   <translation>各トピックの上位何語を、文のスコアに使うかです。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/fstm.py" />
   <source>Share of a main topic (λ)</source>
   <translation>主要トピックの割合 (λ)</translation>
  </message>
  <message>
   <location filename="yoten/summaries/fstm.py" />
   <source>With published scoring, every topic with a larger share of the text gives a sentence.</source>
   <translation>論文版の採点では、本文に占める割合がこれを超える各トピックから1文を選びます。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/fstm.py" />
   <source>Topic {number} ({share:.0%})</source>
   <translation>トピック{number}（{share:.0%}）</translation>
  </message>
  <message>
   <location filename="yoten/summaries/fstm.py" />
   <source>Non-zeros in the model</source>
   <translation>モデルの非ゼロ要素</translation>
  </message>
  <message>
   <location filename="yoten/summaries/fstm.py" />
   <source>Scoring sentences</source>
   <translation>文を採点中</translation>
  </message>
  <message>
   <location filename="yoten/summaries/fstm.py" />
   <source>Finds sparse topics, and takes the sentences that are richest in their words.</source>
   <translation>疎なトピックを求め、その語を最も多く含む文を選びます。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/lda_ranking.py" />
   <source>Topics shared with the query</source>
   <translation>質問と共通のトピック</translation>
  </message>
  <message>
   <location filename="yoten/summaries/lda_ranking.py" />
   <source>How common its topics are</source>
   <translation>トピックの一般性</translation>
  </message>
  <message>
   <location filename="yoten/summaries/lda_ranking.py" />
   <source>Topics that the summary lacks</source>
   <translation>要約に足りないトピック</translation>
  </message>
  <message>
   <location filename="yoten/summaries/lead.py" />
   <source>Lead</source>
   <translation>リード</translation>
  </message>
  <message>
   <location filename="yoten/summaries/lead.py" />
   <source>A baseline: the first sentences of the documents, in date order.</source>
   <translation>比較用の基準: 各文書の冒頭の文を日付順に選びます。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/length.py" />
   <source>The length must be in sentences, words or characters, not “{given}”.</source>
   <translation>長さの単位は sentences、words、characters のいずれかです（指定値:「{given}」）。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/length.py" />
   <source>The length must be from 1 to {most}, not {given}.</source>
   <translation>長さは 1〜{most} で指定してください（指定値: {given}）。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/length.py" />
   <source>{n} sentence</source>
   <translation>{n}文</translation>
  </message>
  <message>
   <location filename="yoten/summaries/length.py" />
   <source>{n} sentences</source>
   <translation>{n}文</translation>
  </message>
  <message>
   <location filename="yoten/summaries/length.py" />
   <source>{n} word</source>
   <translation>{n}語</translation>
  </message>
  <message>
   <location filename="yoten/summaries/length.py" />
   <source>{n} words</source>
   <translation>{n}語</translation>
  </message>
  <message>
   <location filename="yoten/summaries/length.py" />
   <source>{n} character</source>
   <translation>{n}文字</translation>
  </message>
  <message>
   <location filename="yoten/summaries/length.py" />
   <source>{n} characters</source>
   <translation>{n}文字</translation>
  </message>
  <message>
   <location filename="yoten/summaries/lexrank.py" />
   <source>Random jump</source>
   <translation>ランダムジャンプ</translation>
  </message>
  <message>
   <location filename="yoten/summaries/lexrank.py" />
   <source>How often the walk between similar sentences restarts anywhere.</source>
   <translation>似た文をたどる途中で、任意の文からやり直す頻度です。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/lexrank.py" />
   <source>Ranking sentences</source>
   <translation>文を順位付け中</translation>
  </message>
  <message>
   <location filename="yoten/summaries/lexrank.py" />
   <source>Centrality</source>
   <translation>中心性</translation>
  </message>
  <message>
   <location filename="yoten/summaries/lexrank.py" />
   <source>LexRank</source>
   <translation>LexRank</translation>
  </message>
  <message>
   <location filename="yoten/summaries/lexrank.py" />
   <source>A baseline: the sentences that are most like the others.</source>
   <translation>比較用の基準: ほかの文と最もよく似た文を選びます。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/lexrank.py" />
   <source>Change</source>
   <translation>変化量</translation>
  </message>
  <message>
   <location filename="yoten/summaries/readability.py" />
   <source>It nearly repeats a sentence of the summary.</source>
   <translation>要約にある文とほぼ同じ内容です。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/readability.py" />
   <source>It is a heading or a fragment.</source>
   <translation>見出しか、文の断片です。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/readability.py" />
   <source>The summary already quotes its document.</source>
   <translation>この文書からはすでに引用しています。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/registry.py" />
   <source>There is no method “{given}”. The methods are: {known}.</source>
   <translation>手法「{given}」はありません。使える手法: {known}</translation>
  </message>
  <message>
   <location filename="yoten/summaries/scoring.py" />
   <source>It has no word that the model uses.</source>
   <translation>モデルが使う語を含んでいません。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/scoring.py" />
   <source>Its question is already answered</source>
   <translation>その質問には回答済み</translation>
  </message>
  <message>
   <location filename="yoten/summaries/scoring.py" />
   <source>Tuned scoring answers each line of the query, favours its rarer words and allows for length. Published scoring follows the source.</source>
   <translation>調整版は質問の各行に答え、まれな語を重視し、文の長さも考慮します。論文版は原典どおりに採点します。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/scoring.py" />
   <source>Largest text</source>
   <translation>文数の上限</translation>
  </message>
  <message>
   <location filename="yoten/summaries/scoring.py" />
   <source>With tuned scoring, a text of more sentences is narrowed to the 2,000 that suit the query best.</source>
   <translation>調整版の採点では、これより文の多い本文を、質問に最も合う2,000文に絞ります。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/scoring.py" />
   <source>How many topics the model looks for. At 0 the size of the text decides.</source>
   <translation>モデルが探すトピックの数です。0 なら本文の量から決めます。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/scoring.py" />
   <source>The text has no words to model, only stop words, figures or symbols.</source>
   <translation>本文が除外語、数字、記号だけで、モデルに使える語がありません。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/scoring.py" />
   <source>No word of the query is in the text, so this is an overview.</source>
   <translation>質問の語が本文にないため、全体の概要を示します。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/scoring.py" />
   <source>No word of “{question}” is in the text.</source>
   <translation>「{question}」の語はどれも本文にありません。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/scoring.py" />
   <source>The model hardly links it to the query.</source>
   <translation>このモデルでは、質問との関連がほとんどありません。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/selection.py" />
   <source>Length</source>
   <translation>長さ</translation>
  </message>
  <message>
   <location filename="yoten/summaries/selection.py" />
   <source>The pinned sentences are longer than {length}.</source>
   <translation>固定した文だけで{length}を超えています。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/selection.py" />
   <source>No sentence fits in {length}. Allow more.</source>
   <translation>{length}に収まる文がありません。長さを増やしてください。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/selection.py" />
   <source>The method found no sentence to choose.</source>
   <translation>この手法で選べる文はありませんでした。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/selection.py" />
   <source>The summary stops at {n} sentence: no other adds to it.</source>
   <translation>ほかに加える価値のある文がないため、要約は{n}文で終わります。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/selection.py" />
   <source>The summary stops at {n} sentences: no other adds to it.</source>
   <translation>ほかに加える価値のある文がないため、要約は{n}文で終わります。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/selection.py" />
   <source>You pinned it.</source>
   <translation>固定された文です。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/selection.py" />
   <source>It gained the most at turn {turn}.</source>
   <translation>{turn}番目の選択で最高点でした。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/selection.py" />
   <source>You rejected it.</source>
   <translation>除外された文です。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/selection.py" />
   <source>It is not one of the statements that the question asks for.</source>
   <translation>質問が求めている意見には当たりません。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/selection.py" />
   <source>The method finds nothing in it to add.</source>
   <translation>この手法では、要約に加える内容がないと判断されました。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/selection.py" />
   <source>It scored well, but was too long for the room that was left.</source>
   <translation>高得点でしたが、残りの長さに収まりませんでした。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/selection.py" />
   <source>It would fit, but adds too little.</source>
   <translation>長さには収まりますが、加わる内容がわずかです。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/selection.py" />
   <source>Other sentences gained more at every turn.</source>
   <translation>どの回の選択でも、ほかの文のほうが高得点でした。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/sentence_topics.py" />
   <source>How a sentence's topics are compared with the query. Likelihood asks how well they explain each of its words; the others compare two mixes of topics.</source>
   <translation>文のトピックを質問と比べる方法です。尤度は、トピックが質問の各語をどれだけ説明できるかを測ります。ほかは2つのトピック構成を比べます。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/sentence_topics.py" />
   <source>Topics per sentence (α)</source>
   <translation>文内の混合度 (α)</translation>
  </message>
  <message>
   <location filename="yoten/summaries/sentence_topics.py" />
   <source>Higher values let a sentence mix more topics.</source>
   <translation>大きいほど、1つの文に多くのトピックが混ざります。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/shortlist.py" />
   <source>It is not in the part of the text that the model read.</source>
   <translation>モデルが読んだ範囲に含まれていません。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/subtopic.py" />
   <source>Nearness to the query</source>
   <translation>質問との近さ</translation>
  </message>
  <message>
   <location filename="yoten/summaries/subtopic.py" />
   <source>Nearness to its subtopic's centre</source>
   <translation>サブトピックの中心との近さ</translation>
  </message>
  <message>
   <location filename="yoten/summaries/subtopic.py" />
   <source>Its subtopic's relevance</source>
   <translation>サブトピックの関連度</translation>
  </message>
  <message>
   <location filename="yoten/summaries/subtopic.py" />
   <source>Its segment's relevance</source>
   <translation>セグメントの関連度</translation>
  </message>
  <message>
   <location filename="yoten/summaries/subtopic.py" />
   <source>Its subtopic's turn</source>
   <translation>サブトピックの順番</translation>
  </message>
  <message>
   <location filename="yoten/summaries/subtopic.py" />
   <source>Subtopic {number}</source>
   <translation>サブトピック{number}</translation>
  </message>
  <message>
   <location filename="yoten/summaries/subtopic.py" />
   <source>Added to the query</source>
   <translation>質問に追加した語</translation>
  </message>
  <message>
   <location filename="yoten/summaries/subtopic.py" />
   <source>Its subtopic is not one of those kept.</source>
   <translation>この文のサブトピックは採用されていません。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/subtopic.py" />
   <source>Subtopics</source>
   <translation>サブトピック</translation>
  </message>
  <message>
   <location filename="yoten/summaries/subtopic.py" />
   <source>Groups passages into subtopics, and takes a sentence from each in turn.</source>
   <translation>段落をサブトピックにまとめ、それぞれから順に1文ずつ選びます。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/subtopic.py" />
   <source>Merges</source>
   <translation>併合回数</translation>
  </message>
  <message>
   <location filename="yoten/summaries/subtopic_model.py" />
   <source>Merge threshold</source>
   <translation>併合のしきい値</translation>
  </message>
  <message>
   <location filename="yoten/summaries/subtopic_model.py" />
   <source>Segments join one subtopic while they are more alike than this.</source>
   <translation>類似度がこれを上回るセグメントを、1つのサブトピックにまとめます。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/subtopic_model.py" />
   <source>Shortest segment</source>
   <translation>セグメントの最小語数</translation>
  </message>
  <message>
   <location filename="yoten/summaries/subtopic_model.py" />
   <source>A segment with fewer words than this runs on into the next.</source>
   <translation>語数がこれより少ないセグメントは、次のセグメントにつなげます。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/subtopic_model.py" />
   <source>Subtopics kept (K)</source>
   <translation>採用サブトピック数 (K)</translation>
  </message>
  <message>
   <location filename="yoten/summaries/subtopic_model.py" />
   <source>The most subtopics that may give sentences for one question.</source>
   <translation>1つの質問について、文を選ぶサブトピックの最大数です。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/subtopic_model.py" />
   <source>Query expansion</source>
   <translation>質問の拡張</translation>
  </message>
  <message>
   <location filename="yoten/summaries/subtopic_model.py" />
   <source>The weight of the related word that is added for each word of the query. 0 adds none.</source>
   <translation>質問の各語に追加する関連語の重みです。0 なら追加しません。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/subtopic_model.py" />
   <source>Subtopics are found in at most {most} sentences, and there are {count}. Narrow the scope, or use the tuned preset.</source>
   <translation>サブトピックを求められるのは{most}文までですが、{count}文あります。分析範囲を絞るか、調整版を使ってください。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/tfidf.py" />
   <source>Weight of its words</source>
   <translation>語の重み</translation>
  </message>
  <message>
   <location filename="yoten/summaries/tfidf.py" />
   <source>TF-IDF</source>
   <translation>TF-IDF</translation>
  </message>
  <message>
   <location filename="yoten/summaries/tfidf.py" />
   <source>A baseline: the sentences whose words weigh most.</source>
   <translation>比較用の基準: 語の重みが最も大きい文を選びます。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/word_lda.py" />
   <source>Finds topics in words, and takes the sentences whose topics suit the query.</source>
   <translation>単語からトピックを求め、トピックが質問に合う文を選びます。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/analysis.py" />
   <source>Applying the vocabulary</source>
   <translation>辞書を適用中</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_clippings.py" />
   <source>{n} says so</source>
   <translation>同意見 {n}件</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_clippings.py" />
   <source>{n} say so</source>
   <translation>同意見 {n}件</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_clippings.py" />
   <source>{n} disagrees</source>
   <translation>反対 {n}件</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_clippings.py" />
   <source>{n} disagree</source>
   <translation>反対 {n}件</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_clippings.py" />
   <source>Beside an opinion stand the numbers of documents that say the same and the opposite. ★ is the mean rating of those that say the same.</source>
   <translation>意見に添えた数は、同じ意見の文書と反対の意見の文書の数である。★は同じ意見の文書の平均評価を示す。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_clippings.py" />
   <source>in {n} document</source>
   <translation>{n}文書中</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_clippings.py" />
   <source>in {n} documents</source>
   <translation>{n}文書中</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_clippings.py" />
   <source>Main themes: {themes}</source>
   <translation>主な観点: {themes}</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>Sentences were chosen from the documents, and none was reworded.</source>
   <translation>文は文書からそのまま抜き出したもので、書き換えていない。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>Praise and complaints were found by word lists and rules of grammar, which can err. A document counts once, however often it says a thing. A count of praise or complaints is out of the documents that mention the subject.</source>
   <translation>好評と不満は語のリストと文法規則で判定したため、誤りを含む可能性がある。同じ内容を何度述べていても、1文書は1件と数えた。好評と不満の母数は、その対象に言及した文書の数である。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>Topics were found by a statistical model of which words occur together.</source>
   <translation>トピックは、語の共起に基づく統計モデルで求めた。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>Terms were ranked by C-value, which favours phrases that recur as a unit.</source>
   <translation>用語は、ひとまとまりで繰り返される語句を重視する C-value で順位付けした。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>Documents were grouped by the terms that they share.</source>
   <translation>文書は、共通する用語に基づいて分類した。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>Documents were ranked by how well they match the question.</source>
   <translation>文書は、質問との適合度で順位付けした。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>Documents were cut where the subject changes, and like parts grouped.</source>
   <translation>文書を話題の変わり目で分割し、似た部分をまとめた。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>Preset</source>
   <translation>プリセット</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>Fast Japanese events</source>
   <translation>日本語イベントの高速抽出</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>Subject</source>
   <translation>対象</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>Polarity</source>
   <translation>極性</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>Groups</source>
   <translation>グループ</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>Statements corrected by hand</source>
   <translation>手動で修正した意見</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>Sentences pinned by hand</source>
   <translation>手動で固定した文</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>Sentences rejected by hand</source>
   <translation>手動で除外した文</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>Model</source>
   <translation>モデル</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>Runs to check stability</source>
   <translation>安定性確認の実行回数</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>Results</source>
   <translation>表示件数</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>More like this</source>
   <translation>似た文書を検索</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>Judge against</source>
   <translation>正解の条件</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>Number of clusters</source>
   <translation>クラスター数</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>Use links</source>
   <translation>リンクを使う</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>Links</source>
   <translation>リンク</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>Learn links from</source>
   <translation>リンクの学習元</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>Link file</source>
   <translation>リンクファイル</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>Score against</source>
   <translation>評価に使う項目</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>Number of seeds</source>
   <translation>シード数</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>Tasks</source>
   <translation>タスク数</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>Reference summaries</source>
   <translation>参照要約</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>Gold sentences</source>
   <translation>正解文</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>ROUGE counts</source>
   <translation>ROUGE の単位</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>For {titles}:</source>
   <translation>{titles} について:</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>The corpus was “{corpus}” (scope: {scope}).</source>
   <translation>コーパスは「{corpus}」（分析範囲: {scope}）である。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>{n} document was analysed.</source>
   <translation>{n}文書を分析した。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>{n} documents were analysed.</source>
   <translation>{n}文書を分析した。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>The question was “{query}”.</source>
   <translation>質問は「{query}」とした。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>The random seed was {seed}.</source>
   <translation>乱数シードは {seed} とした。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>The analysis was made with Yoten {version}.</source>
   <translation>分析には Yoten {version} を用いた。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>Method: {name}. {about}</source>
   <translation>手法: {name}。{about}</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>automatic</source>
   <translation>自動</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>Settings: {settings}.</source>
   <translation>設定: {settings}。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_reports.py" />
   <source>Brief</source>
   <translation>レポート</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_reports.py" />
   <source>Overview</source>
   <translation>全体の概要</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_reports.py" />
   <source>Chosen by {n} methods</source>
   <translation>{n}手法が選択</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_reports.py" />
   <source>{n} row of {total} is shown.</source>
   <translation>全{total}行のうち{n}行を表示しています。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_reports.py" />
   <source>{n} rows of {total} are shown.</source>
   <translation>全{total}行のうち{n}行を表示しています。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_reports.py" />
   <source>{n} quotation of {total} is shown.</source>
   <translation>全{total}件の引用のうち{n}件を表示しています。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_reports.py" />
   <source>{n} quotations of {total} are shown.</source>
   <translation>全{total}件の引用のうち{n}件を表示しています。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/browsing.py" />
   <source>Listing documents</source>
   <translation>文書の一覧を作成中</translation>
  </message>
  <message>
   <location filename="yoten/workspace/browsing.py" />
   <source>Text</source>
   <translation>本文</translation>
  </message>
  <message>
   <location filename="yoten/workspace/browsing.py" />
   <source>Language</source>
   <translation>言語</translation>
  </message>
  <message>
   <location filename="yoten/workspace/cache.py" />
   <source>Waiting</source>
   <translation>待機中</translation>
  </message>
  <message>
   <location filename="yoten/workspace/cluster_tables.py" />
   <source>Clusters</source>
   <translation>クラスター</translation>
  </message>
  <message>
   <location filename="yoten/workspace/cluster_tables.py" />
   <source>Name</source>
   <translation>名前</translation>
  </message>
  <message>
   <location filename="yoten/workspace/cluster_tables.py" />
   <source>Words</source>
   <translation>抽出語</translation>
  </message>
  <message>
   <location filename="yoten/workspace/cluster_tables.py" />
   <source>Word</source>
   <translation>語</translation>
  </message>
  <message>
   <location filename="yoten/workspace/cluster_tables.py" />
   <source>Here</source>
   <translation>クラスター内</translation>
  </message>
  <message>
   <location filename="yoten/workspace/cluster_tables.py" />
   <source>Elsewhere</source>
   <translation>クラスター外</translation>
  </message>
  <message>
   <location filename="yoten/workspace/cluster_tables.py" />
   <source>Document</source>
   <translation>文書</translation>
  </message>
  <message>
   <location filename="yoten/workspace/cluster_tables.py" />
   <source>Cluster</source>
   <translation>クラスター</translation>
  </message>
  <message>
   <location filename="yoten/workspace/cluster_tables.py" />
   <source>Count</source>
   <translation>度数</translation>
  </message>
  <message>
   <location filename="yoten/workspace/cluster_tables.py" />
   <source>Precision</source>
   <translation>適合率</translation>
  </message>
  <message>
   <location filename="yoten/workspace/cluster_tables.py" />
   <source>Recall</source>
   <translation>再現率</translation>
  </message>
  <message>
   <location filename="yoten/workspace/cluster_tables.py" />
   <source>Agreement with “{field}”</source>
   <translation>「{field}」との一致度</translation>
  </message>
  <message>
   <location filename="yoten/workspace/clusters.py" />
   <source>The preset must be tuned or published, not “{x}”.</source>
   <translation>プリセットは tuned か published です（指定値:「{x}」）。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/clusters.py" />
   <source>Cluster {number}: {name}</source>
   <translation>クラスター{number}: {name}</translation>
  </message>
  <message>
   <location filename="yoten/workspace/clusters.py" />
   <source>Links were learnt from {used} of the {total} reference documents. The others are being clustered, or are in another language.</source>
   <translation>参照文書{total}件のうち{used}件からリンクを学習しました。残りは分類の対象か、別の言語の文書です。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/clusters.py" />
   <source>The reference corpus is too small, or too different, to give any link.</source>
   <translation>参照コーパスが小さすぎるか内容が違いすぎるため、リンクを得られませんでした。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/clusters.py" />
   <source>{n} link was not used, as it does not join two words of these documents: {links}</source>
   <translation>{n}件のリンクは、これらの文書にある2語を結んでいないため使いませんでした: {links}</translation>
  </message>
  <message>
   <location filename="yoten/workspace/clusters.py" />
   <source>{n} links were not used, as they do not join two words of these documents: {links}</source>
   <translation>{n}件のリンクは、これらの文書にある2語を結んでいないため使いませんでした: {links}</translation>
  </message>
  <message>
   <location filename="yoten/workspace/clusters.py" />
   <source>{n} document has no single value of “{field}”, and was not scored.</source>
   <translation>{n}文書は「{field}」の値が1つに定まらないため、評価していません。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/clusters.py" />
   <source>{n} documents have no single value of “{field}”, and were not scored.</source>
   <translation>{n}文書は「{field}」の値が1つに定まらないため、評価していません。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/comparison.py" />
   <source>Give the length in only one of sentences, words and characters.</source>
   <translation>長さは、文数、語数、文字数のうち1つだけで指定してください。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/comparison.py" />
   <source>Choose at least one method.</source>
   <translation>手法を1つ以上選んでください。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation.py" />
   <source>Choose a corpus or a task file.</source>
   <translation>コーパスかタスクファイルを選んでください。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_gold.py" />
   <source>This corpus is no longer in the project.</source>
   <translation>このコーパスはプロジェクトから削除されています。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_gold.py" />
   <source>{n} gold sentence was left out: it is outside the scope, or its text has changed.</source>
   <translation>正解文のうち{n}文は、分析範囲の外にあるか本文が変わったため、除きました。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_gold.py" />
   <source>{n} gold sentences were left out: they are outside the scope, or their text has changed.</source>
   <translation>正解文のうち{n}文は、分析範囲の外にあるか本文が変わったため、除きました。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_gold.py" />
   <source>With no reference summary or gold sentence, these measures describe the summaries but cannot say which is right.</source>
   <translation>参照要約も正解文もないため、これらの指標は要約の特徴を示すだけで、どれが正しいかは判断できません。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_report.py" />
   <source>The number of seeds must be from 1 to {most}, not {given}.</source>
   <translation>シード数は 1〜{most} で指定してください（指定値: {given}）。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_report.py" />
   <source>Searches are judged on a corpus, not on a task file.</source>
   <translation>検索の評価には、タスクファイルではなくコーパスを使います。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_report.py" />
   <source>To judge a search, type its query and a condition that the right documents meet, such as rating&gt;=4.</source>
   <translation>検索を評価するには、検索語と、正解の文書が満たす条件（例: rating&gt;=4）を入力してください。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_report.py" />
   <source>Relevance (λ) plays no part in a search.</source>
   <translation>関連度 (λ) は検索には影響しません。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_search.py" />
   <source>The search found nothing. {cause}</source>
   <translation>検索結果がありませんでした。{cause}</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_search.py" />
   <source>It has no topic model to search with.</source>
   <translation>検索に使えるトピックモデルがありません。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_tables.py" />
   <source>{n} task</source>
   <translation>{n}タスク</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_tables.py" />
   <source>{n} tasks</source>
   <translation>{n}タスク</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_tables.py" />
   <source>{n} seed</source>
   <translation>{n}シード</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_tables.py" />
   <source>{n} seeds</source>
   <translation>{n}シード</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_tables.py" />
   <source>ROUGE by words</source>
   <translation>ROUGE は語単位</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_tables.py" />
   <source>ROUGE by characters, and by words in English</source>
   <translation>ROUGE は文字単位（英語は語単位）</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_tables.py" />
   <source>ROUGE by characters</source>
   <translation>ROUGE は文字単位</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_tables.py" />
   <source>{names} and {more} more</source>
   <translation>{names} ほか{more}件</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_tables.py" />
   <source>All score the same on {measure}.</source>
   <translation>{measure}はすべて同点です。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_tables.py" />
   <source>{best} tie for best on {measure}.</source>
   <translation>{measure}は{best}が同点で最良です。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_tables.py" />
   <source>{best} does best on {measure}.</source>
   <translation>{measure}が最も高いのは{best}です。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_tables.py" />
   <source>The difference from {others} is within noise.</source>
   <translation>{others}との差は誤差の範囲内です。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_tables.py" />
   <source>The difference from {others} is more than noise.</source>
   <translation>{others}との差は誤差を超えています。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_tables.py" />
   <source>One score each cannot tell a gap from noise for {others}.</source>
   <translation>{others}については、スコアが1つずつしかなく、差が誤差かどうか判断できません。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_tables.py" />
   <source>This is one question: another may rank them differently.</source>
   <translation>これは1つの質問での結果です。別の質問では順位が変わることがあります。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_tables.py" />
   <source>Within noise</source>
   <translation>誤差の範囲内</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_tables.py" />
   <source>Behind</source>
   <translation>下回る</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_tables.py" />
   <source>Best</source>
   <translation>最良</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_tables.py" />
   <source>Tied</source>
   <translation>同点</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_tables.py" />
   <source>Mean</source>
   <translation>平均</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_tables.py" />
   <source>95% from</source>
   <translation>95%下限</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_tables.py" />
   <source>95% to</source>
   <translation>95%上限</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_tables.py" />
   <source>Standing</source>
   <translation>判定</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_tables.py" />
   <source>Method</source>
   <translation>手法</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_tables.py" />
   <source>All measures</source>
   <translation>すべての指標</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_tables.py" />
   <source>Measure</source>
   <translation>指標</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_tables.py" />
   <source>Overlap between methods</source>
   <translation>手法間の重なり</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_tables.py" />
   <source>Summaries</source>
   <translation>要約</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_tables.py" />
   <source>Task</source>
   <translation>タスク</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_tally.py" />
   <source>{method} could not run. {cause}</source>
   <translation>{method}を実行できませんでした。{cause}</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_tally.py" />
   <source>{method} failed on {n} task, which counts as an empty summary. {cause}</source>
   <translation>{method}は{n}タスクで失敗しました。それらは空の要約として数えます。{cause}</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_tally.py" />
   <source>{method} failed on {n} tasks, which count as empty summaries. {cause}</source>
   <translation>{method}は{n}タスクで失敗しました。それらは空の要約として数えます。{cause}</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_trials.py" />
   <source>Task {id}: {cause}</source>
   <translation>タスク {id}: {cause}</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_trials.py" />
   <source>Reference summary {number} has no words in the language of the documents.</source>
   <translation>参照要約{number}に、文書と同じ言語の語がありません。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_trials.py" />
   <source>ROUGE-L, W, S* and SU* leave out any task with a summary or a reference of more than {most:,} tokens.</source>
   <translation>ROUGE-L、W、S*、SU* は、要約か参照要約が{most:,}トークンを超えるタスクを除いて計算します。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/explanation.py" />
   <source>That text is not among the sentences that were analysed.</source>
   <translation>その部分は、分析した文に含まれていません。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/importing.py" />
   <source>{n} added</source>
   <translation>追加 {n}</translation>
  </message>
  <message>
   <location filename="yoten/workspace/importing.py" />
   <source>{n} blank</source>
   <translation>空欄 {n}</translation>
  </message>
  <message>
   <location filename="yoten/workspace/importing.py" />
   <source>{n} already here</source>
   <translation>取り込み済み {n}</translation>
  </message>
  <message>
   <location filename="yoten/workspace/importing.py" />
   <source>{n} with an id in use</source>
   <translation>ID の重複 {n}</translation>
  </message>
  <message>
   <location filename="yoten/workspace/importing.py" />
   <source>{n} skipped</source>
   <translation>スキップ {n}</translation>
  </message>
  <message>
   <location filename="yoten/workspace/importing.py" />
   <source>{n} row: {counts}.</source>
   <translation>全{n}件: {counts}</translation>
  </message>
  <message>
   <location filename="yoten/workspace/importing.py" />
   <source>{n} rows: {counts}.</source>
   <translation>全{n}件: {counts}</translation>
  </message>
  <message>
   <location filename="yoten/workspace/importing.py" />
   <source>{n} added row has the same text as another.</source>
   <translation>追加した行のうち{n}行は、ほかの行と本文が同じです。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/importing.py" />
   <source>{n} added rows have the same text as another.</source>
   <translation>追加した行のうち{n}行は、ほかの行と本文が同じです。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/importing.py" />
   <source>Reading files</source>
   <translation>ファイルを読み込み中</translation>
  </message>
  <message>
   <location filename="yoten/workspace/importing.py" />
   <source>Name the project first, as a .yoten file. {path} is not one.</source>
   <translation>最初にプロジェクト（.yoten ファイル）を指定してください。{path} はプロジェクトではありません。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/importing.py" />
   <source>{file} holds several corpora. Choose one: {names}.</source>
   <translation>{file} には複数のコーパスがあります。1つ選んでください: {names}</translation>
  </message>
  <message>
   <location filename="yoten/workspace/importing.py" />
   <source>It does not pass the filter.</source>
   <translation>条件に合いません。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/importing.py" />
   <source>It is in the corpus already.</source>
   <translation>すでにコーパスにあります。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/importing.py" />
   <source>It is in the corpus already, and keeps its earlier title and metadata.</source>
   <translation>すでにコーパスにあります。タイトルと項目は以前のままです。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/importing.py" />
   <source>The id “{id}” belongs to a different text. Import into another corpus, or without the id column.</source>
   <translation>ID「{id}」は別の本文に使われています。別のコーパスに取り込むか、ID 列を使わずに取り込んでください。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/links.py" />
   <source>A link needs two different words.</source>
   <translation>リンクには異なる2つの語が必要です。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opening.py" />
   <source>A corpus can only be chosen from a project (a .yoten file).</source>
   <translation>コーパスを選べるのは、プロジェクト（.yoten ファイル）の場合だけです。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opening.py" />
   <source>Give a project alone. To add files to it, import them.</source>
   <translation>プロジェクトは単独で指定してください。ファイルを追加するには取り込みを使います。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opening.py" />
   <source>{file} holds no corpus yet. Import some files first.</source>
   <translation>{file} にはまだコーパスがありません。先にファイルを取り込んでください。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinion_counts.py" />
   <source>These are the {shown} main subjects of {total}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="yoten/workspace/opinion_counts.py" />
   <source>Counting themes</source>
   <translation>観点を集計中</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinion_counts.py" />
   <source>Applying codes</source>
   <translation>コーディング中</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinion_counts.py" />
   <source>The code “{name}” was not applied. {cause}</source>
   <translation>コード「{name}」は適用できませんでした。{cause}</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinion_edits.py" />
   <source>Give the word to correct.</source>
   <translation>修正する語を入力してください。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinion_edits.py" />
   <source>There is already a code named “{name}”.</source>
   <translation>「{name}」というコードはすでにあります。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinion_groups.py" />
   <source>{field}: low against high</source>
   <translation>{field}: 低群と高群</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinion_groups.py" />
   <source>Group either by a field or by conditions, not by both.</source>
   <translation>グループ分けは、項目か条件のどちらか一方で指定してください。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinion_groups.py" />
   <source>That makes {count:,} groups, and at most {most} can be compared. Give conditions instead, such as rating&lt;=2.</source>
   <translation>グループが{count:,}個になりますが、比較できるのは{most}個までです。代わりに rating&lt;=2 のような条件を指定してください。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinion_groups.py" />
   <source>Comparing groups</source>
   <translation>グループを比較中</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinion_groups.py" />
   <source>No document is in the group {group}.</source>
   <translation>グループ {group} に該当する文書がありません。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinion_groups.py" />
   <source>Words stand in for events, as there is much to parse. A question narrows it.</source>
   <translation>構文解析する量が多いため、イベントの代わりに語を使っています。質問を入力すると絞り込めます。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinion_groups.py" />
   <source>Words stand in for events. {cause}</source>
   <translation>イベントの代わりに語を使っています。{cause}</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinion_report.py" />
   <source>The whole</source>
   <translation>全体</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinion_report.py" />
   <source>{subject}: {theme} (praise)</source>
   <translation>{subject}: {theme}（好評）</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinion_report.py" />
   <source>{subject}: {theme} (complaint)</source>
   <translation>{subject}: {theme}（不満）</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinion_tables.py" />
   <source>Praise</source>
   <translation>好評</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinion_tables.py" />
   <source>Complaint</source>
   <translation>不満</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinion_tables.py" />
   <source>Neutral</source>
   <translation>中立</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinion_tables.py" />
   <source>Mentions</source>
   <translation>言及</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinion_tables.py" />
   <source>Complaints</source>
   <translation>不満</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinion_tables.py" />
   <source>Subjects</source>
   <translation>評価の対象</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinion_tables.py" />
   <source>Theme</source>
   <translation>観点</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinion_tables.py" />
   <source>Share</source>
   <translation>割合</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinion_tables.py" />
   <source>Mean rating</source>
   <translation>平均評価</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinion_tables.py" />
   <source>Group</source>
   <translation>グループ</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinion_tables.py" />
   <source>Event</source>
   <translation>イベント</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinion_tables.py" />
   <source>In other groups</source>
   <translation>ほかのグループ</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinion_tables.py" />
   <source>What sets each group apart</source>
   <translation>各グループの特徴</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinion_tables.py" />
   <source>Codes</source>
   <translation>コーディング</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinion_tables.py" />
   <source>Code</source>
   <translation>コード</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinion_tables.py" />
   <source>Rule</source>
   <translation>ルール</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinion_tables.py" />
   <source>Documents by code</source>
   <translation>文書×コード表</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinion_tables.py" />
   <source>Mentions of {subject}</source>
   <translation>「{subject}」への言及</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinion_tables.py" />
   <source>Praise for {subject}</source>
   <translation>「{subject}」への好評</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinion_tables.py" />
   <source>Complaints about {subject}</source>
   <translation>「{subject}」への不満</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinions.py" />
   <source>any subject</source>
   <translation>すべての対象</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinions.py" />
   <source>No document in this scope mentions {subject}.</source>
   <translation>この分析範囲に「{subject}」に言及した文書はありません。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinions.py" />
   <source>No complaint about {subject} was found in this scope.</source>
   <translation>この分析範囲に「{subject}」への不満は見つかりませんでした。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinions.py" />
   <source>Complaints about {subject}: {found} of {total} documents.</source>
   <translation>「{subject}」への不満: {total}文書中{found}件。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinions.py" />
   <source>No praise for {subject} was found in this scope.</source>
   <translation>この分析範囲に「{subject}」への好評は見つかりませんでした。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinions.py" />
   <source>Praise for {subject}: {found} of {total} documents.</source>
   <translation>「{subject}」への好評: {total}文書中{found}件。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinions.py" />
   <source>No opinion on {subject} was found in this scope.</source>
   <translation>この分析範囲に「{subject}」についての意見は見つかりませんでした。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinions.py" />
   <source>Opinions on {subject}: {found} of {total} documents.</source>
   <translation>「{subject}」についての意見: {total}文書中{found}件。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/recent.py" />
   <source>Unnamed project</source>
   <translation>名称未設定のプロジェクト</translation>
  </message>
  <message>
   <location filename="yoten/workspace/recent.py" />
   <source>{cause} Your work is not saved until you save the project.</source>
   <translation>{cause}プロジェクトを保存するまで、作業内容は保存されません。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/search.py" />
   <source>No document in the scope has the id “{id}”.</source>
   <translation>分析範囲に ID「{id}」の文書はありません。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/search.py" />
   <source>There is no other document in the scope to compare it with.</source>
   <translation>分析範囲に、比較できるほかの文書がありません。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/search.py" />
   <source>More like {document}</source>
   <translation>{document} に似た文書</translation>
  </message>
  <message>
   <location filename="yoten/workspace/search.py" />
   <source>Found by “{search}”</source>
   <translation>「{search}」の検索結果</translation>
  </message>
  <message>
   <location filename="yoten/workspace/search.py" />
   <source>Give some words or a sentence to search for.</source>
   <translation>検索する語か文を入力してください。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/search.py" />
   <source>Search either for a query or for more like a document, not for both.</source>
   <translation>検索語と類似文書の検索は、同時に指定できません。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/search.py" />
   <source>No document searched meets “{condition}”, so the ranking cannot be judged.</source>
   <translation>検索対象に「{condition}」を満たす文書がないため、順位を評価できません。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/segments.py" />
   <source>Segmenting</source>
   <translation>セグメントに分割中</translation>
  </message>
  <message>
   <location filename="yoten/workspace/sentences.py" />
   <source>Finding sentences</source>
   <translation>文に分割中</translation>
  </message>
  <message>
   <location filename="yoten/workspace/sources.py" />
   <source>No text could be read from {names}.{causes}</source>
   <translation>{names} から本文を読み込めませんでした。{causes}</translation>
  </message>
  <message>
   <location filename="yoten/workspace/sources.py" />
   <source>Pasted text</source>
   <translation>貼り付けたテキスト</translation>
  </message>
  <message>
   <location filename="yoten/workspace/stored_analysis.py" />
   <source>Finding words</source>
   <translation>語を抽出中</translation>
  </message>
  <message>
   <location filename="yoten/workspace/stored_analysis.py" />
   <source>Parsing sentences</source>
   <translation>構文解析中</translation>
  </message>
  <message>
   <location filename="yoten/workspace/subtopics.py" />
   <source>Kept</source>
   <translation>採用</translation>
  </message>
  <message>
   <location filename="yoten/workspace/subtopics.py" />
   <source>Relevance</source>
   <translation>関連度</translation>
  </message>
  <message>
   <location filename="yoten/workspace/subtopics.py" />
   <source>Sentences</source>
   <translation>文</translation>
  </message>
  <message>
   <location filename="yoten/workspace/sweeps.py" />
   <source>Seed</source>
   <translation>乱数シード</translation>
  </message>
  <message>
   <location filename="yoten/workspace/sweeps.py" />
   <source>A sweep over seeds takes no values: set the number of seeds.</source>
   <translation>シードの探索には値を指定せず、シード数を設定してください。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/sweeps.py" />
   <source>No chosen method has the setting “{name}”.</source>
   <translation>選んだ手法に設定「{name}」はありません。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/sweeps.py" />
   <source>Give from 1 to {most} values to try.</source>
   <translation>試す値を1〜{most}個指定してください。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/sweeps.py" />
   <source>Summaries, by number of topics</source>
   <translation>要約: トピック数別</translation>
  </message>
  <message>
   <location filename="yoten/workspace/sweeps.py" />
   <source>Summaries, by similarity measure</source>
   <translation>要約: 類似度別</translation>
  </message>
  <message>
   <location filename="yoten/workspace/sweeps.py" />
   <source>Summaries, by λ</source>
   <translation>要約: λ 別</translation>
  </message>
  <message>
   <location filename="yoten/workspace/sweeps.py" />
   <source>Summaries, against Lead and TF-IDF</source>
   <translation>要約: リード・TF-IDF との比較</translation>
  </message>
  <message>
   <location filename="yoten/workspace/sweeps.py" />
   <source>Search, by number of topics</source>
   <translation>検索: トピック数別</translation>
  </message>
  <message>
   <location filename="yoten/workspace/sweeps.py" />
   <source>Search, by similarity measure</source>
   <translation>検索: 類似度別</translation>
  </message>
  <message>
   <location filename="yoten/workspace/term_tables.py" />
   <source>Term</source>
   <translation>用語</translation>
  </message>
  <message>
   <location filename="yoten/workspace/term_tables.py" />
   <source>C-value</source>
   <translation>C-value</translation>
  </message>
  <message>
   <location filename="yoten/workspace/term_tables.py" />
   <source>Before</source>
   <translation>前の文脈</translation>
  </message>
  <message>
   <location filename="yoten/workspace/term_tables.py" />
   <source>Keyword</source>
   <translation>キーワード</translation>
  </message>
  <message>
   <location filename="yoten/workspace/term_tables.py" />
   <source>After</source>
   <translation>後の文脈</translation>
  </message>
  <message>
   <location filename="yoten/workspace/term_tables.py" />
   <source>Count {count}, in {documents} of {total} documents</source>
   <translation>出現 {count}回、{total}文書中{documents}件</translation>
  </message>
  <message>
   <location filename="yoten/workspace/terms.py" />
   <source>No term of two or more words occurs {least} times or more. Add text, or lower the fewest occurrences.</source>
   <translation>{least}回以上現れる2語以上の用語がありません。本文を増やすか、最小出現回数を下げてください。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/terms.py" />
   <source>Give a keyword of 1 to {most} characters.</source>
   <translation>キーワードは1〜{most}文字で入力してください。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/terms.py" />
   <source>“{keyword}” was found by its letters, not as words.</source>
   <translation>「{keyword}」は語としてではなく、文字列として検索しました。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/topic_tables.py" />
   <source>Came back</source>
   <translation>再現性</translation>
  </message>
  <message>
   <location filename="yoten/workspace/topic_tables.py" />
   <source>Coherence</source>
   <translation>コヒーレンス</translation>
  </message>
  <message>
   <location filename="yoten/workspace/topic_tables.py" />
   <source>Weight</source>
   <translation>重み</translation>
  </message>
  <message>
   <location filename="yoten/workspace/topic_tables.py" />
   <source>Lift</source>
   <translation>リフト値</translation>
  </message>
  <message>
   <location filename="yoten/workspace/topic_tables.py" />
   <source>Topic share by {field}</source>
   <translation>{field} 別のトピック割合</translation>
  </message>
  <message>
   <location filename="yoten/workspace/topic_tables.py" />
   <source>Held-out perplexity</source>
   <translation>検証用パープレキシティ</translation>
  </message>
  <message>
   <location filename="yoten/workspace/topic_tables.py" />
   <source>Numbers of topics tried</source>
   <translation>試したトピック数</translation>
  </message>
  <message>
   <location filename="yoten/workspace/topic_tables.py" />
   <source>Events</source>
   <translation>イベント</translation>
  </message>
  <message>
   <location filename="yoten/workspace/topics.py" />
   <source>The text no longer gives these topics. Run it again, and check those.</source>
   <translation>現在の本文からは同じトピックが得られません。もう一度実行してから確認してください。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/topics.py" />
   <source>Topic {name}</source>
   <translation>トピック {name}</translation>
  </message>
  <message>
   <location filename="yoten/workspace/topics.py" />
   <source>There is too little text to find topics in. Widen the scope, or add more.</source>
   <translation>本文が少なすぎてトピックを求められません。分析範囲を広げるか、文書を追加してください。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/word_lists.py" />
   <source>“{line}” needs two or more synonyms, with commas between.</source>
   <translation>「{line}」には、カンマで区切った2つ以上の同義語が必要です。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/word_lists.py" />
   <source>A vocabulary file can be up to {n} MB.</source>
   <translation>辞書ファイルの上限は {n} MB です。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/wording.py" />
   <source>yes</source>
   <translation>はい</translation>
  </message>
  <message>
   <location filename="yoten/workspace/wording.py" />
   <source>no</source>
   <translation>いいえ</translation>
  </message>
  <message>
   <location filename="yoten/workspace/wording.py" />
   <source>Tuned</source>
   <translation>調整版</translation>
  </message>
  <message>
   <location filename="yoten/workspace/wording.py" />
   <source>Published</source>
   <translation>論文版</translation>
  </message>
  <message>
   <location filename="yoten/workspace/wording.py" />
   <source>words</source>
   <translation>語</translation>
  </message>
  <message>
   <location filename="yoten/workspace/wording.py" />
   <source>characters</source>
   <translation>文字</translation>
  </message>
  <message>
   <location filename="yoten/workspace/wording.py" />
   <source>Likelihood</source>
   <translation>尤度</translation>
  </message>
  <message>
   <location filename="yoten/workspace/wording.py" />
   <source>Cosine</source>
   <translation>コサイン</translation>
  </message>
  <message>
   <location filename="yoten/workspace/wording.py" />
   <source>JS</source>
   <translation>JS</translation>
  </message>
  <message>
   <location filename="yoten/workspace/wording.py" />
   <source>KL</source>
   <translation>KL</translation>
  </message>
  <message>
   <location filename="yoten/workspace/wording.py" />
   <source>Symmetric KL</source>
   <translation>対称KL</translation>
  </message>
  <message>
   <location filename="yoten/workspace/workspace.py" />
   <source>Analysed in {chosen}; {n} document in {other} was left out.</source>
   <translation>{chosen}の文書を分析しました。{other}の{n}文書は含めていません。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/workspace.py" />
   <source>Analysed in {chosen}; {n} documents in {other} were left out.</source>
   <translation>{chosen}の文書を分析しました。{other}の{n}文書は含めていません。</translation>
  </message>
  <message>
   <location filename="yoten_gui/brief/exporting.py" />
   <source>Export as {format}…</source>
   <translation>{format} で書き出す…</translation>
  </message>
  <message>
   <location filename="yoten_gui/brief/item_form.py" />
   <source>Note</source>
   <translation>メモ</translation>
  </message>
  <message>
   <location filename="yoten_gui/brief/item_form.py" />
   <source>Tick what should appear</source>
   <translation>載せるものにチェック</translation>
  </message>
  <message>
   <location filename="yoten_gui/brief/item_form.py" />
   <source>All</source>
   <translation>すべて</translation>
  </message>
  <message>
   <location filename="yoten_gui/brief/item_form.py" />
   <source>None</source>
   <translation>なし</translation>
  </message>
  <message>
   <location filename="yoten_gui/brief/item_form.py" />
   <source>Choose an item to edit it.</source>
   <translation>編集する項目を選んでください。</translation>
  </message>
  <message>
   <location filename="yoten_gui/brief/keeper.py" />
   <source>The brief was not saved. {cause}</source>
   <translation>レポートを保存できませんでした。{cause}</translation>
  </message>
  <message>
   <location filename="yoten_gui/brief/keeper.py" />
   <source>Added the first {n} of {total} to the brief.</source>
   <translation>{total}件のうち最初の{n}件をレポートに追加しました。</translation>
  </message>
  <message>
   <location filename="yoten_gui/brief/keeper.py" />
   <source>Added to the brief.</source>
   <translation>レポートに追加しました。</translation>
  </message>
  <message>
   <location filename="yoten_gui/brief/outline.py" />
   <source>Outline</source>
   <translation>構成</translation>
  </message>
  <message>
   <location filename="yoten_gui/brief/preview.py" />
   <source>Preview</source>
   <translation>プレビュー</translation>
  </message>
  <message>
   <location filename="yoten_gui/brief/tab.py" />
   <source>Collect what you want to hand over. Every sentence, summary, count, table and chart has “Add to brief” in its menu.</source>
   <translation>報告したい内容をここに集めます。文、要約、件数、表、グラフは、それぞれのメニューの「レポートに追加」で追加できます。</translation>
  </message>
  <message>
   <location filename="yoten_gui/brief/tab.py" />
   <source>Title of the brief</source>
   <translation>レポートのタイトル</translation>
  </message>
  <message>
   <location filename="yoten_gui/brief/tab.py" />
   <source>Undo</source>
   <translation>元に戻す</translation>
  </message>
  <message>
   <location filename="yoten_gui/brief/tab.py" />
   <source>Redo</source>
   <translation>やり直す</translation>
  </message>
  <message>
   <location filename="yoten_gui/brief/tab.py" />
   <source>Copy</source>
   <translation>コピー</translation>
  </message>
  <message>
   <location filename="yoten_gui/brief/tab.py" />
   <source>Copy the brief as rich text.</source>
   <translation>レポートを書式付きテキストとしてコピーします。</translation>
  </message>
  <message>
   <location filename="yoten_gui/brief/tab.py" />
   <source>+ Heading</source>
   <translation>＋見出し</translation>
  </message>
  <message>
   <location filename="yoten_gui/brief/tab.py" />
   <source>+ Note</source>
   <translation>＋メモ</translation>
  </message>
  <message>
   <location filename="yoten_gui/brief/tab.py" />
   <source>Move up</source>
   <translation>上へ移動</translation>
  </message>
  <message>
   <location filename="yoten_gui/brief/tab.py" />
   <source>Move down</source>
   <translation>下へ移動</translation>
  </message>
  <message>
   <location filename="yoten_gui/brief/tab.py" />
   <source>Remove</source>
   <translation>削除</translation>
  </message>
  <message>
   <location filename="yoten_gui/brief/tab.py" />
   <source>Copied.</source>
   <translation>コピーしました。</translation>
  </message>
  <message>
   <location filename="yoten_gui/brief/tab.py" />
   <source>Title: {title}</source>
   <translation>タイトル: {title}</translation>
  </message>
  <message>
   <location filename="yoten_gui/brief/tab.py" />
   <source>This could not be done</source>
   <translation>処理できませんでした</translation>
  </message>
  <message>
   <location filename="yoten_gui/brief/tab.py" />
   <source>The brief is empty</source>
   <translation>レポートは空です</translation>
  </message>
  <message>
   <location filename="yoten_gui/brief/tab.py" />
   <source>Try again</source>
   <translation>再試行</translation>
  </message>
  <message>
   <location filename="yoten_gui/clusters/links.py" />
   <source>Say which words belong in one cluster, and which in different ones.</source>
   <translation>同じクラスターに入れる語と、別のクラスターに分ける語を指定します。</translation>
  </message>
  <message>
   <location filename="yoten_gui/clusters/links.py" />
   <source>A word</source>
   <translation>語</translation>
  </message>
  <message>
   <location filename="yoten_gui/clusters/links.py" />
   <source>Another word</source>
   <translation>もう1つの語</translation>
  </message>
  <message>
   <location filename="yoten_gui/clusters/links.py" />
   <source>Must link</source>
   <translation>同じにする</translation>
  </message>
  <message>
   <location filename="yoten_gui/clusters/links.py" />
   <source>Cannot link</source>
   <translation>別にする</translation>
  </message>
  <message>
   <location filename="yoten_gui/clusters/options.py" />
   <source>A field that holds each document's true class.</source>
   <translation>各文書の正解の分類が入っている項目です。</translation>
  </message>
  <message>
   <location filename="yoten_gui/clusters/options.py" />
   <source>Links words that share sentences in this corpus, outside the documents clustered.</source>
   <translation>このコーパスのうち分類対象でない文書で、同じ文に現れる語をリンクします。</translation>
  </message>
  <message>
   <location filename="yoten_gui/clusters/options.py" />
   <source>Two words and a weight on each line. A negative weight keeps them apart.</source>
   <translation>各行に2つの語と重みを書きます。負の重みは2語を引き離します。</translation>
  </message>
  <message>
   <location filename="yoten_gui/clusters/options.py" />
   <source>Choose…</source>
   <translation>選択…</translation>
  </message>
  <message>
   <location filename="yoten_gui/clusters/tab.py" />
   <source>Sort the documents into groups. Links between words can guide the sorting.</source>
   <translation>文書をグループに分類します。語と語のリンクで、分け方を誘導できます。</translation>
  </message>
  <message>
   <location filename="yoten_gui/clusters/tab.py" />
   <source>Links…</source>
   <translation>リンク…</translation>
  </message>
  <message>
   <location filename="yoten_gui/clusters/tab.py" />
   <source>Rename…</source>
   <translation>名前を変更…</translation>
  </message>
  <message>
   <location filename="yoten_gui/clusters/tab.py" />
   <source>Export each document's cluster…</source>
   <translation>各文書のクラスターを書き出す…</translation>
  </message>
  <message>
   <location filename="yoten_gui/clusters/tab.py" />
   <source>Link the selected words…</source>
   <translation>選択した語をリンク…</translation>
  </message>
  <message>
   <location filename="yoten_gui/clusters/tab.py" />
   <source>Agreement</source>
   <translation>一致度</translation>
  </message>
  <message>
   <location filename="yoten_gui/clusters/tab.py" />
   <source>Convergence</source>
   <translation>収束</translation>
  </message>
  <message>
   <location filename="yoten_gui/clusters/tab.py" />
   <source>Summarise these</source>
   <translation>これらを要約</translation>
  </message>
  <message>
   <location filename="yoten_gui/clusters/tab.py" />
   <source>Show all in Documents</source>
   <translation>文書タブですべて表示</translation>
  </message>
  <message>
   <location filename="yoten_gui/clusters/tab.py" />
   <source>Back</source>
   <translation>戻る</translation>
  </message>
  <message>
   <location filename="yoten_gui/clusters/tab.py" />
   <source>{n} cluster</source>
   <translation>{n}クラスター</translation>
  </message>
  <message>
   <location filename="yoten_gui/clusters/tab.py" />
   <source>{n} clusters</source>
   <translation>{n}クラスター</translation>
  </message>
  <message>
   <location filename="yoten_gui/clusters/tab.py" />
   <source>{n} link</source>
   <translation>リンク {n}件</translation>
  </message>
  <message>
   <location filename="yoten_gui/clusters/tab.py" />
   <source>{n} links</source>
   <translation>リンク {n}件</translation>
  </message>
  <message>
   <location filename="yoten_gui/clusters/tab.py" />
   <source>The links have changed since this run.</source>
   <translation>この実行のあとにリンクが変更されています。</translation>
  </message>
  <message>
   <location filename="yoten_gui/clusters/tab.py" />
   <source>Run again</source>
   <translation>再実行</translation>
  </message>
  <message>
   <location filename="yoten_gui/clusters/tab.py" />
   <source>Share of documents</source>
   <translation>文書の割合</translation>
  </message>
  <message>
   <location filename="yoten_gui/clusters/tab.py" />
   <source>The {shown} most typical of {count}</source>
   <translation>{count}件中、代表的な{shown}件</translation>
  </message>
  <message>
   <location filename="yoten_gui/clusters/tab.py" />
   <source>Name of cluster {number}</source>
   <translation>クラスター{number}の名前</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/column.py" />
   <source>Convergence of {method}</source>
   <translation>{method}の収束</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/column.py" />
   <source>How the model converged. Click to enlarge.</source>
   <translation>モデルの収束の様子です。クリックすると拡大します。</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/column.py" />
   <source>Enlarge the graph</source>
   <translation>グラフを拡大</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/column.py" />
   <source>Undo pins and rejections</source>
   <translation>固定と除外を取り消す</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/column.py" />
   <source>No sentences</source>
   <translation>該当する文なし</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/column.py" />
   <source>No model to fit</source>
   <translation>モデル推定なし</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/entries.py" />
   <source>Pinned</source>
   <translation>固定</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/entries.py" />
   <source>Chosen by: {names}</source>
   <translation>選んだ手法: {names}</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/entries.py" />
   <source>{count}: “{sentence}”</source>
   <translation>{count}:「{sentence}」</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/entries.py" />
   <source>This document has been removed.</source>
   <translation>この文書は削除されています。</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/inspector.py" />
   <source>Unpin</source>
   <translation>固定を解除</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/inspector.py" />
   <source>Pin</source>
   <translation>固定</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/inspector.py" />
   <source>Reject</source>
   <translation>除外</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/inspector.py" />
   <source>This method has no summary yet.</source>
   <translation>この手法の要約はまだありません。</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/inspector.py" />
   <source>Working…</source>
   <translation>処理中…</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/options.py" />
   <source>sentences</source>
   <translation>文</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/options.py" />
   <source>Unit of length</source>
   <translation>長さの単位</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/options.py" />
   <source>The most that a summary may hold.</source>
   <translation>要約の長さの上限です。</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/options.py" />
   <source>Adjusted</source>
   <translation>変更あり</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/options.py" />
   <source>Adjust</source>
   <translation>詳細設定</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/options.py" />
   <source>Settings of {method}</source>
   <translation>{method}の設定</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/options.py" />
   <source>Tuned gives better summaries. Published follows each method's paper unchanged.</source>
   <translation>調整版のほうが良い要約になります。論文版は各手法の論文にそのまま従います。</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/options.py" />
   <source>Finds Japanese events from particles, without the parser. Far quicker, less accurate.</source>
   <translation>構文解析器を使わず、助詞から日本語のイベントを求めます。大幅に速くなりますが、精度は下がります。</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/options.py" />
   <source>Restore defaults</source>
   <translation>既定値に戻す</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/tab.py" />
   <source>Compare</source>
   <translation>要約比較</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/tab.py" />
   <source>Type a question, or leave it empty for an overview. Each method chooses its own sentences, and each sentence is one click from its source.</source>
   <translation>質問を入力してください。空欄なら全体の概要を示します。各手法がそれぞれ文を選び、どの文もクリックすれば原文を確認できます。</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/tab.py" />
   <source>Ask a question, or leave empty for an overview</source>
   <translation>質問を入力（空欄なら全体の概要）</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/tab.py" />
   <source>Export the comparison</source>
   <translation>比較結果を書き出す</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/tab.py" />
   <source>Stopped</source>
   <translation>停止しました</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/tab.py" />
   <source>Continue</source>
   <translation>続行</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/tab.py" />
   <source>There is nothing to export yet.</source>
   <translation>書き出せるものはまだありません。</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/tab.py" />
   <source>The documents or the vocabulary have changed since this run.</source>
   <translation>この実行のあとに文書または辞書が変更されています。</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/tab.py" />
   <source>No summary</source>
   <translation>要約なし</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/tab.py" />
   <source>Install the parser</source>
   <translation>構文解析器をインストール</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/tab.py" />
   <source>Finding events may take {n} minutes.</source>
   <translation>イベントの抽出に{n}分ほどかかる見込みです。</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/tab.py" />
   <source>Use fast events, which are less accurate</source>
   <translation>高速抽出を使う（精度は低下）</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/why.py" />
   <source>Why this sentence</source>
   <translation>採点の理由</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/why.py" />
   <source>Keep this sentence in the summary.</source>
   <translation>この文を要約に残します。</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/why.py" />
   <source>Leave this sentence out, and take the next best.</source>
   <translation>この文を外し、次点の文を選びます。</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/why.py" />
   <source>Click any sentence, in a summary or in the source, to see how it was scored.</source>
   <translation>要約や原文の文をクリックすると、採点の内訳を表示します。</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/why.py" />
   <source>Runners-up</source>
   <translation>次点の文</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/why.py" />
   <source>No effect</source>
   <translation>影響なし</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/why.py" />
   <source>Rank {rank} of {n}</source>
   <translation>{n}文中{rank}位</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/why.py" />
   <source>Score</source>
   <translation>スコア</translation>
  </message>
  <message>
   <location filename="yoten_gui/documents/reader.py" />
   <source>Choose a document to read it.</source>
   <translation>文書を選ぶと本文を表示します。</translation>
  </message>
  <message>
   <location filename="yoten_gui/documents/tab.py" />
   <source>Read, search and choose the documents.</source>
   <translation>文書の閲覧、検索、選択ができます。</translation>
  </message>
  <message>
   <location filename="yoten_gui/documents/tab.py" />
   <source>No documents yet</source>
   <translation>文書がまだありません</translation>
  </message>
  <message>
   <location filename="yoten_gui/documents/tab.py" />
   <source>Drop files on the window to begin.</source>
   <translation>ウィンドウにファイルをドロップして始めましょう。</translation>
  </message>
  <message>
   <location filename="yoten_gui/documents/tab.py" />
   <source>Rename</source>
   <translation>名前を変更</translation>
  </message>
  <message>
   <location filename="yoten_gui/documents/tab.py" />
   <source>Search the documents</source>
   <translation>文書を検索</translation>
  </message>
  <message>
   <location filename="yoten_gui/documents/tab.py" />
   <source>Finds the documents that have every word. Put a phrase in quotation marks.</source>
   <translation>すべての語を含む文書を探します。語句は引用符で囲んでください。</translation>
  </message>
  <message>
   <location filename="yoten_gui/documents/tab.py" />
   <source>Show all</source>
   <translation>すべて表示</translation>
  </message>
  <message>
   <location filename="yoten_gui/documents/tab.py" />
   <source>Use selection as scope</source>
   <translation>選択した文書を分析範囲に</translation>
  </message>
  <message>
   <location filename="yoten_gui/documents/tab.py" />
   <source>Select all</source>
   <translation>すべて選択</translation>
  </message>
  <message>
   <location filename="yoten_gui/documents/tab.py" />
   <source>Import files…</source>
   <translation>ファイルを取り込む…</translation>
  </message>
  <message>
   <location filename="yoten_gui/documents/tab.py" />
   <source>Summarise selection</source>
   <translation>選択した文書を要約</translation>
  </message>
  <message>
   <location filename="yoten_gui/documents/tab.py" />
   <source>Export</source>
   <translation>書き出す</translation>
  </message>
  <message>
   <location filename="yoten_gui/documents/tab.py" />
   <source>More commands</source>
   <translation>その他の操作</translation>
  </message>
  <message>
   <location filename="yoten_gui/documents/tab.py" />
   <source>Clear the search</source>
   <translation>検索をクリア</translation>
  </message>
  <message>
   <location filename="yoten_gui/documents/tab.py" />
   <source>Nothing found</source>
   <translation>見つかりませんでした</translation>
  </message>
  <message>
   <location filename="yoten_gui/documents/tab.py" />
   <source>Try fewer or shorter words.</source>
   <translation>語を減らすか、短くしてみてください。</translation>
  </message>
  <message>
   <location filename="yoten_gui/documents/tab.py" />
   <source>No documents</source>
   <translation>文書がありません</translation>
  </message>
  <message>
   <location filename="yoten_gui/documents/tab.py" />
   <source>Widen the scope, or import some files.</source>
   <translation>分析範囲を広げるか、ファイルを取り込んでください。</translation>
  </message>
  <message>
   <location filename="yoten_gui/documents/tab.py" />
   <source>{some} of {n} document</source>
   <translation>{n}文書中{some}件</translation>
  </message>
  <message>
   <location filename="yoten_gui/documents/tab.py" />
   <source>{some} of {n} documents</source>
   <translation>{n}文書中{some}件</translation>
  </message>
  <message>
   <location filename="yoten_gui/documents/tab.py" />
   <source>{n} selected</source>
   <translation>{n}件を選択</translation>
  </message>
  <message>
   <location filename="yoten_gui/errors.py" />
   <source>You can carry on working. To report this, copy the log below. It may quote your text or the names of your files.</source>
   <translation>作業はそのまま続けられます。報告するには、下のログをコピーしてください。ログには本文やファイル名が含まれることがあります。</translation>
  </message>
  <message>
   <location filename="yoten_gui/errors.py" />
   <source>Log</source>
   <translation>ログ</translation>
  </message>
  <message>
   <location filename="yoten_gui/errors.py" />
   <source>Copy the log</source>
   <translation>ログをコピー</translation>
  </message>
  <message>
   <location filename="yoten_gui/errors.py" />
   <source>Something unexpected went wrong</source>
   <translation>予期しないエラーが発生しました</translation>
  </message>
  <message>
   <location filename="yoten_gui/evaluate/gold.py" />
   <source>{n} reference summary</source>
   <translation>参照要約 {n}件</translation>
  </message>
  <message>
   <location filename="yoten_gui/evaluate/gold.py" />
   <source>{n} reference summaries</source>
   <translation>参照要約 {n}件</translation>
  </message>
  <message>
   <location filename="yoten_gui/evaluate/gold.py" />
   <source>{n} gold sentence</source>
   <translation>正解文 {n}文</translation>
  </message>
  <message>
   <location filename="yoten_gui/evaluate/gold.py" />
   <source>{n} gold sentences</source>
   <translation>正解文 {n}文</translation>
  </message>
  <message>
   <location filename="yoten_gui/evaluate/gold.py" />
   <source>References and gold sentences</source>
   <translation>参照要約と正解文</translation>
  </message>
  <message>
   <location filename="yoten_gui/evaluate/gold.py" />
   <source>Done</source>
   <translation>完了</translation>
  </message>
  <message>
   <location filename="yoten_gui/evaluate/gold.py" />
   <source>Paste a summary that a person wrote. Put a line of --- between several.</source>
   <translation>人が書いた要約を貼り付けてください。複数ある場合は --- の行で区切ります。</translation>
  </message>
  <message>
   <location filename="yoten_gui/evaluate/gold.py" />
   <source>Load…</source>
   <translation>読み込む…</translation>
  </message>
  <message>
   <location filename="yoten_gui/evaluate/gold.py" />
   <source>Find in the documents</source>
   <translation>文書内を検索</translation>
  </message>
  <message>
   <location filename="yoten_gui/evaluate/gold.py" />
   <source>Find</source>
   <translation>検索</translation>
  </message>
  <message>
   <location filename="yoten_gui/evaluate/gold.py" />
   <source>Click a sentence to mark it, and again to unmark it.</source>
   <translation>文をクリックすると正解文になり、もう一度クリックすると解除されます。</translation>
  </message>
  <message>
   <location filename="yoten_gui/evaluate/gold.py" />
   <source>Copy from another question</source>
   <translation>別の質問からコピー</translation>
  </message>
  <message>
   <location filename="yoten_gui/evaluate/gold.py" />
   <source>Gold sentence</source>
   <translation>正解文</translation>
  </message>
  <message>
   <location filename="yoten_gui/evaluate/options.py" />
   <source>Sweep</source>
   <translation>パラメーター探索</translation>
  </message>
  <message>
   <location filename="yoten_gui/evaluate/options.py" />
   <source>Nothing</source>
   <translation>しない</translation>
  </message>
  <message>
   <location filename="yoten_gui/evaluate/options.py" />
   <source>Values to try</source>
   <translation>試す値</translation>
  </message>
  <message>
   <location filename="yoten_gui/evaluate/options.py" />
   <source>The values to try, with commas between them.</source>
   <translation>試す値をカンマで区切って入力します。</translation>
  </message>
  <message>
   <location filename="yoten_gui/evaluate/options.py" />
   <source>Judge</source>
   <translation>評価の対象</translation>
  </message>
  <message>
   <location filename="yoten_gui/evaluate/options.py" />
   <source>Search</source>
   <translation>検索</translation>
  </message>
  <message>
   <location filename="yoten_gui/evaluate/options.py" />
   <source>The right documents, such as rating&gt;=4</source>
   <translation>正解の文書の条件（例: rating&gt;=4）</translation>
  </message>
  <message>
   <location filename="yoten_gui/evaluate/options.py" />
   <source>How many times a method that samples is run. More narrow the intervals.</source>
   <translation>乱数を使う手法を実行する回数です。多いほど区間が狭くなります。</translation>
  </message>
  <message>
   <location filename="yoten_gui/evaluate/options.py" />
   <source>What ROUGE compares in Japanese and Chinese. English is always by words.</source>
   <translation>日本語と中国語で ROUGE が比べる単位です。英語は常に語単位です。</translation>
  </message>
  <message>
   <location filename="yoten_gui/evaluate/results.py" />
   <source>Views</source>
   <translation>表示内容</translation>
  </message>
  <message>
   <location filename="yoten_gui/evaluate/results.py" />
   <source>Scores</source>
   <translation>スコア</translation>
  </message>
  <message>
   <location filename="yoten_gui/evaluate/results.py" />
   <source>Overlap</source>
   <translation>重なり</translation>
  </message>
  <message>
   <location filename="yoten_gui/evaluate/results.py" />
   <source>Of the sentences that either chose, the share that both did.</source>
   <translation>どちらかが選んだ文のうち、両方が選んだ文の割合です。</translation>
  </message>
  <message>
   <location filename="yoten_gui/evaluate/results.py" />
   <source>With seed {seed}</source>
   <translation>シード {seed} の結果</translation>
  </message>
  <message>
   <location filename="yoten_gui/evaluate/results.py" />
   <source>Holds an answer</source>
   <translation>正解を含む</translation>
  </message>
  <message>
   <location filename="yoten_gui/evaluate/tab.py" />
   <source>Evaluate</source>
   <translation>評価</translation>
  </message>
  <message>
   <location filename="yoten_gui/evaluate/tab.py" />
   <source>Which method summarises your text best, and is the gap more than noise? Give reference summaries, mark gold sentences or load a task file. With none, you still get what can be known without them.</source>
   <translation>どの手法が最も良く要約できるか、その差は誤差を超えているかを調べます。参照要約を入力するか、正解文に印を付けるか、タスクファイルを読み込んでください。どれもなくても、わかる範囲の指標を示します。</translation>
  </message>
  <message>
   <location filename="yoten_gui/evaluate/tab.py" />
   <source>Ask the question that the summaries answer, or leave empty for an overview</source>
   <translation>要約が答える質問を入力（空欄なら全体の概要）</translation>
  </message>
  <message>
   <location filename="yoten_gui/evaluate/tab.py" />
   <source>References and gold sentences…</source>
   <translation>参照要約と正解文…</translation>
  </message>
  <message>
   <location filename="yoten_gui/evaluate/tab.py" />
   <source>Load a task file…</source>
   <translation>タスクファイルを読み込む…</translation>
  </message>
  <message>
   <location filename="yoten_gui/evaluate/tab.py" />
   <source>Back to the corpus</source>
   <translation>コーパスに戻る</translation>
  </message>
  <message>
   <location filename="yoten_gui/evaluate/tab.py" />
   <source>Repeats an experiment of the event-LDA paper on your text, with 20 seeds.</source>
   <translation>イベントLDAの論文の実験を、この本文で20シード分行います。</translation>
  </message>
  <message>
   <location filename="yoten_gui/evaluate/tab.py" />
   <source>The paper's experiments</source>
   <translation>論文の実験</translation>
  </message>
  <message>
   <location filename="yoten_gui/evaluate/tab.py" />
   <source>This sweep was stopped. These are the scores so far.</source>
   <translation>探索は停止されました。これは途中までのスコアです。</translation>
  </message>
  <message>
   <location filename="yoten_gui/evaluate/tab.py" />
   <source>All files</source>
   <translation>すべてのファイル</translation>
  </message>
  <message>
   <location filename="yoten_gui/evaluate/tab.py" />
   <source>{file} gives the questions and documents.</source>
   <translation>質問と文書は {file} のものを使います。</translation>
  </message>
  <message>
   <location filename="yoten_gui/help.py" />
   <source>Manual</source>
   <translation>マニュアル（英語）</translation>
  </message>
  <message>
   <location filename="yoten_gui/help.py" />
   <source>Pages</source>
   <translation>ページ</translation>
  </message>
  <message>
   <location filename="yoten_gui/help.py" />
   <source>The manual is missing from this installation.</source>
   <translation>マニュアルがインストールされていません。</translation>
  </message>
  <message>
   <location filename="yoten_gui/help.py" />
   <source>About Yoten</source>
   <translation>Yoten について</translation>
  </message>
  <message>
   <location filename="yoten_gui/help.py" />
   <source>Version {version}</source>
   <translation>バージョン {version}</translation>
  </message>
  <message>
   <location filename="yoten_gui/help.py" />
   <source>The main points of your documents, each one click from its source.</source>
   <translation>文書の要点を、ワンクリックでたどれる原文とともに。</translation>
  </message>
  <message>
   <location filename="yoten_gui/help.py" />
   <source>MIT licence. Built with Qt {qt}, under the LGPL.</source>
   <translation>MIT ライセンス。Qt {qt}（LGPL）を使用しています。</translation>
  </message>
  <message>
   <location filename="yoten_gui/help.py" />
   <source>The samples, word lists and translations are model-written.</source>
   <translation>サンプル、語のリスト、翻訳は AI モデルが作成したものです。</translation>
  </message>
  <message>
   <location filename="yoten_gui/importing/account.py" />
   <source>Import finished</source>
   <translation>取り込み完了</translation>
  </message>
  <message>
   <location filename="yoten_gui/importing/account.py" />
   <source>Not added</source>
   <translation>追加されなかったもの</translation>
  </message>
  <message>
   <location filename="yoten_gui/importing/account.py" />
   <source>Reason</source>
   <translation>理由</translation>
  </message>
  <message>
   <location filename="yoten_gui/importing/dialogs.py" />
   <source>Add to corpus</source>
   <translation>追加先のコーパス</translation>
  </message>
  <message>
   <location filename="yoten_gui/importing/dialogs.py" />
   <source>Cancel</source>
   <translation>キャンセル</translation>
  </message>
  <message>
   <location filename="yoten_gui/importing/flow.py" />
   <source>Importing</source>
   <translation>取り込み中</translation>
  </message>
  <message>
   <location filename="yoten_gui/importing/flow.py" />
   <source>Stop</source>
   <translation>停止</translation>
  </message>
  <message>
   <location filename="yoten_gui/importing/flow.py" />
   <source>Import stopped. Files that were finished are kept.</source>
   <translation>取り込みを停止しました。完了したファイルは残ります。</translation>
  </message>
  <message>
   <location filename="yoten_gui/importing/paste.py" />
   <source>Paste text</source>
   <translation>テキストを貼り付け</translation>
  </message>
  <message>
   <location filename="yoten_gui/importing/paste.py" />
   <source>Paste text, or cells from a spreadsheet.</source>
   <translation>テキストや、表計算ソフトのセルを貼り付けてください。</translation>
  </message>
  <message>
   <location filename="yoten_gui/importing/paste.py" />
   <source>Each line or row is a document</source>
   <translation>1行を1文書とする</translation>
  </message>
  <message>
   <location filename="yoten_gui/importing/paste.py" />
   <source>Import</source>
   <translation>取り込む</translation>
  </message>
  <message>
   <location filename="yoten_gui/importing/preview.py" />
   <source>Id</source>
   <translation>ID</translation>
  </message>
  <message>
   <location filename="yoten_gui/importing/preview.py" />
   <source>Header</source>
   <translation>見出し行</translation>
  </message>
  <message>
   <location filename="yoten_gui/importing/preview.py" />
   <source>Sheet</source>
   <translation>シート</translation>
  </message>
  <message>
   <location filename="yoten_gui/importing/preview.py" />
   <source>Encoding</source>
   <translation>文字コード</translation>
  </message>
  <message>
   <location filename="yoten_gui/importing/preview.py" />
   <source>Dates</source>
   <translation>日付の形式</translation>
  </message>
  <message>
   <location filename="yoten_gui/importing/preview.py" />
   <source>Numbers</source>
   <translation>数値の形式</translation>
  </message>
  <message>
   <location filename="yoten_gui/importing/preview.py" />
   <source>Number</source>
   <translation>数値</translation>
  </message>
  <message>
   <location filename="yoten_gui/importing/preview.py" />
   <source>Date</source>
   <translation>日付</translation>
  </message>
  <message>
   <location filename="yoten_gui/importing/preview.py" />
   <source>Category</source>
   <translation>カテゴリ</translation>
  </message>
  <message>
   <location filename="yoten_gui/importing/preview.py" />
   <source>{n} row</source>
   <translation>{n}行</translation>
  </message>
  <message>
   <location filename="yoten_gui/importing/preview.py" />
   <source>{n} rows</source>
   <translation>{n}行</translation>
  </message>
  <message>
   <location filename="yoten_gui/importing/preview.py" />
   <source>All sheets</source>
   <translation>すべてのシート</translation>
  </message>
  <message>
   <location filename="yoten_gui/importing/preview.py" />
   <source>Day, month, year</source>
   <translation>日・月・年</translation>
  </message>
  <message>
   <location filename="yoten_gui/importing/preview.py" />
   <source>Month, day, year</source>
   <translation>月・日・年</translation>
  </message>
  <message>
   <location filename="yoten_gui/importing/preview.py" />
   <source>Year, month, day</source>
   <translation>年・月・日</translation>
  </message>
  <message>
   <location filename="yoten_gui/importing/preview.py" />
   <source>File</source>
   <translation>ファイル</translation>
  </message>
  <message>
   <location filename="yoten_gui/importing/preview.py" />
   <source>{n} files to check:</source>
   <translation>確認するファイル {n}件:</translation>
  </message>
  <message>
   <location filename="yoten_gui/importing/preview.py" />
   <source>{file} and {n} file like it</source>
   <translation>{file} と同じ形式の{n}ファイル</translation>
  </message>
  <message>
   <location filename="yoten_gui/importing/preview.py" />
   <source>{file} and {n} files like it</source>
   <translation>{file} と同じ形式の{n}ファイル</translation>
  </message>
  <message>
   <location filename="yoten_gui/jobs.py" />
   <source>Something unexpected went wrong: {cause}</source>
   <translation>予期しないエラーが発生しました: {cause}</translation>
  </message>
  <message>
   <location filename="yoten_gui/menus.py" />
   <source>Edit</source>
   <translation>編集</translation>
  </message>
  <message>
   <location filename="yoten_gui/menus.py" />
   <source>Analysis</source>
   <translation>分析</translation>
  </message>
  <message>
   <location filename="yoten_gui/menus.py" />
   <source>View</source>
   <translation>表示</translation>
  </message>
  <message>
   <location filename="yoten_gui/menus.py" />
   <source>Interface language</source>
   <translation>表示言語 (Language)</translation>
  </message>
  <message>
   <location filename="yoten_gui/menus.py" />
   <source>Help</source>
   <translation>ヘルプ</translation>
  </message>
  <message>
   <location filename="yoten_gui/menus.py" />
   <source>Open files…</source>
   <translation>ファイルを開く…</translation>
  </message>
  <message>
   <location filename="yoten_gui/menus.py" />
   <source>Open a folder…</source>
   <translation>フォルダーを開く…</translation>
  </message>
  <message>
   <location filename="yoten_gui/menus.py" />
   <source>Paste text…</source>
   <translation>テキストを貼り付け…</translation>
  </message>
  <message>
   <location filename="yoten_gui/menus.py" />
   <source>Samples</source>
   <translation>サンプル</translation>
  </message>
  <message>
   <location filename="yoten_gui/menus.py" />
   <source>Quit</source>
   <translation>終了</translation>
  </message>
  <message>
   <location filename="yoten_gui/menus.py" />
   <source>Same as the system</source>
   <translation>システムに合わせる</translation>
  </message>
  <message>
   <location filename="yoten_gui/menus.py" />
   <source>Ask a question</source>
   <translation>質問を入力</translation>
  </message>
  <message>
   <location filename="yoten_gui/menus.py" />
   <source>Settings</source>
   <translation>設定</translation>
  </message>
  <message>
   <location filename="yoten_gui/menus.py" />
   <source>Show or hide the sidebar</source>
   <translation>サイドバーの表示切り替え</translation>
  </message>
  <message>
   <location filename="yoten_gui/menus.py" />
   <source>Next tab</source>
   <translation>次のタブ</translation>
  </message>
  <message>
   <location filename="yoten_gui/menus.py" />
   <source>Previous tab</source>
   <translation>前のタブ</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/dialogs.py" />
   <source>Leave empty to keep it</source>
   <translation>空欄なら変更しません</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/dialogs.py" />
   <source>Correct a statement</source>
   <translation>意見を修正</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/dialogs.py" />
   <source>Correct a word</source>
   <translation>語の判定を修正</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/dialogs.py" />
   <source>This holds wherever the word or phrase occurs. Negation still reverses it.</source>
   <translation>この語句が現れるすべての箇所に適用されます。否定されている場合は、極性が反転します。</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/dialogs.py" />
   <source>(breakfast OR brunch) AND polarity:negative</source>
   <translation>(朝食 OR 朝ごはん) AND polarity:negative</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/dialogs.py" />
   <source>One document</source>
   <translation>文書単位</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/dialogs.py" />
   <source>One sentence</source>
   <translation>文単位</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/dialogs.py" />
   <source>Join words with OR, AND and NOT, and put phrases in quotation marks. Add polarity:negative, polarity:positive or theme:variety for what is said of them.</source>
   <translation>語は OR、AND、NOT でつなぎ、語句は引用符で囲みます。評価の内容で絞るには polarity:negative、polarity:positive、theme:variety などを加えます。</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/dialogs.py" />
   <source>Look within</source>
   <translation>集計単位</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/dialogs.py" />
   <source>Corrections</source>
   <translation>修正の一覧</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/dialogs.py" />
   <source>Where Yoten reads an opinion wrongly, press “Correct…” under it. Corrections are listed here, and apply to every corpus in this project.</source>
   <translation>意見の判定が誤っているときは、その下の「修正…」を押してください。修正はここに並び、このプロジェクトのすべてのコーパスに適用されます。</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/dialogs.py" />
   <source>Correct a word…</source>
   <translation>語の判定を修正…</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/grouping.py" />
   <source>Compare groups</source>
   <translation>クロス集計</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/grouping.py" />
   <source>No groups</source>
   <translation>グループ分けなし</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/grouping.py" />
   <source>Other groups…</source>
   <translation>条件でグループ分け…</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/grouping.py" />
   <source>A condition for each group, one a line, such as rating&lt;=2</source>
   <translation>各グループの条件を1行に1つ（例: rating&lt;=2）</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/pages.py" />
   <source>Nothing to count</source>
   <translation>集計できるものがありません</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/pages.py" />
   <source>Try another subject, or a wider scope.</source>
   <translation>別の対象にするか、分析範囲を広げてみてください。</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/pages.py" />
   <source>of the {n} document that mentions it</source>
   <translation>言及のある{n}文書中</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/pages.py" />
   <source>of the {n} documents that mention it</source>
   <translation>言及のある{n}文書中</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/pages.py" />
   <source>Choose a field above to see the same question across its values.</source>
   <translation>上で項目を選ぶと、同じ質問をその値ごとにクロス集計します。</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/pages.py" />
   <source>Shares are of the documents that mention the subject.</source>
   <translation>割合の母数は、その対象に言及した文書です。</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/pages.py" />
   <source>Nothing was found.</source>
   <translation>何も見つかりませんでした。</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/pages.py" />
   <source>New code…</source>
   <translation>新しいコード…</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/pages.py" />
   <source>Edit…</source>
   <translation>編集…</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/pages.py" />
   <source>A code is a saved rule, such as breakfast OR brunch, that sorts documents.</source>
   <translation>コードは文書を分類するルールです（例: 朝食 OR 朝ごはん）。</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/pages.py" />
   <source>Export documents by code as {format}…</source>
   <translation>文書×コード表を {format} で書き出す…</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/statements.py" />
   <source>{count} of {total} documents</source>
   <translation>{total}文書中{count}件</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/statements.py" />
   <source>Statements</source>
   <translation>該当する意見</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/statements.py" />
   <source>Click a count to read what is behind it.</source>
   <translation>件数をクリックすると、該当する文を表示します。</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/statements.py" />
   <source>Add to the code “{name}”</source>
   <translation>コード「{name}」に追加</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/statements.py" />
   <source>Remove from the code “{name}”</source>
   <translation>コード「{name}」から外す</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/statements.py" />
   <source>Correct…</source>
   <translation>修正…</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/statements.py" />
   <source>corrected</source>
   <translation>修正済み</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/tab.py" />
   <source>What people like and dislike, and how many said so. Ask a question, or leave it empty for the main subjects.</source>
   <translation>何が好評で何が不満か、それぞれ何件あるかを集計します。質問を入力するか、空欄のまま主な対象を見てください。</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/tab.py" />
   <source>Ask what people like or dislike, or leave empty for the main subjects</source>
   <translation>好評や不満について質問（空欄なら主な対象）</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/tab.py" />
   <source>Corrections…</source>
   <translation>修正の一覧…</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/tab.py" />
   <source>Adds the table of subjects, and the largest counts with quotations.</source>
   <translation>対象の表と、件数の多い意見を引用付きで追加します。</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/tab.py" />
   <source>Add findings to brief</source>
   <translation>結果をレポートに追加</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/tab.py" />
   <source>Correct or code</source>
   <translation>修正・コーディング</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/tab.py" />
   <source>Themes</source>
   <translation>観点</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/tab.py" />
   <source>Remove the code “{name}”?</source>
   <translation>コード「{name}」を削除しますか？</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/tab.py" />
   <source>Click a sentence in the text first.</source>
   <translation>先に本文中の文をクリックしてください。</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/tab.py" />
   <source>Correct the statement clicked last…</source>
   <translation>最後にクリックした意見を修正…</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/actions.py" />
   <source>Open recent</source>
   <translation>最近使ったプロジェクト</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/actions.py" />
   <source>New project…</source>
   <translation>新規プロジェクト…</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/actions.py" />
   <source>Open project…</source>
   <translation>プロジェクトを開く…</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/actions.py" />
   <source>Save project as…</source>
   <translation>名前を付けてプロジェクトを保存…</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/actions.py" />
   <source>Make project file smaller…</source>
   <translation>プロジェクトファイルを縮小…</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/actions.py" />
   <source>Save</source>
   <translation>保存</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/actions.py" />
   <source>Scope…</source>
   <translation>分析範囲…</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/actions.py" />
   <source>Vocabulary…</source>
   <translation>辞書（語の取捨選択）…</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/actions.py" />
   <source>This project has not been saved to a file. Discard it?</source>
   <translation>このプロジェクトはファイルに保存されていません。破棄しますか？</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/actions.py" />
   <source>Discard</source>
   <translation>破棄</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/actions.py" />
   <source>New project</source>
   <translation>新規プロジェクト</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/actions.py" />
   <source>Open project</source>
   <translation>プロジェクトを開く</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/actions.py" />
   <source>Save project as</source>
   <translation>名前を付けてプロジェクトを保存</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/actions.py" />
   <source>Changes are now saved in {file}.</source>
   <translation>今後の変更は {file} に保存されます。</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/actions.py" />
   <source>Every change is saved automatically.</source>
   <translation>変更はすべて自動で保存されます。</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/actions.py" />
   <source>Remove the stored words and events? Documents and results stay, but the next analysis of each corpus will be as slow as the first.</source>
   <translation>保存済みの語とイベントを削除しますか？文書と結果は残りますが、各コーパスの次回の分析には初回と同じ時間がかかります。</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/actions.py" />
   <source>The stored words and events were removed.</source>
   <translation>保存済みの語とイベントを削除しました。</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/actions.py" />
   <source>Undo removing “{name}”</source>
   <translation>「{name}」の削除を元に戻す</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/actions.py" />
   <source>No other projects yet</source>
   <translation>ほかのプロジェクトはありません</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/actions.py" />
   <source>Yoten projects</source>
   <translation>Yoten プロジェクト</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/changes.py" />
   <source>Removed “{name}”. Edit → Undo brings it back.</source>
   <translation>「{name}」を削除しました。「編集」→「元に戻す」で復元できます。</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/changes.py" />
   <source>Opening “{name}”…</source>
   <translation>「{name}」を開いています…</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/conditions.py" />
   <source>Lowest {field}</source>
   <translation>{field} の下限</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/conditions.py" />
   <source>Highest {field}</source>
   <translation>{field} の上限</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/conditions.py" />
   <source>The {shown} commonest of {all} values. Type others below.</source>
   <translation>全{all}種類のうち、多い順に{shown}種類です。ほかの値は下に入力してください。</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/scope.py" />
   <source>Scope</source>
   <translation>分析範囲</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/scope.py" />
   <source>Chosen by the question</source>
   <translation>質問から自動で選ぶ</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/scope.py" />
   <source>Other filters</source>
   <translation>その他の条件</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/scope.py" />
   <source>One a line, such as rating!=3</source>
   <translation>1行に1つ（例: rating!=3）</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/scope.py" />
   <source>Counting…</source>
   <translation>集計中…</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/scope.py" />
   <source>Only the selection</source>
   <translation>選択した文書のみ</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/scope.py" />
   <source>These documents have no columns to filter by. To analyse some of them, select them in the Documents tab.</source>
   <translation>これらの文書には、絞り込みに使える列がありません。一部だけを分析するには、文書タブで選択してください。</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/vocabulary.py" />
   <source>Stop words</source>
   <translation>除外語</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/vocabulary.py" />
   <source>Left out of topics and counts. One a line.</source>
   <translation>トピックや集計に使わない語（1行に1つ）</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/vocabulary.py" />
   <source>hotel
stay</source>
   <translation>ホテル
宿泊</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/vocabulary.py" />
   <source>Terms</source>
   <translation>用語</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/vocabulary.py" />
   <source>Kept whole, as one word. One a line.</source>
   <translation>1語として強制抽出する語（1行に1つ）</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/vocabulary.py" />
   <source>Sky Lounge
front desk</source>
   <translation>露天風呂
送迎バス</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/vocabulary.py" />
   <source>Synonyms</source>
   <translation>同義語</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/vocabulary.py" />
   <source>Counted as the first on their line. Put commas between.</source>
   <translation>先頭の語にまとめる語（カンマ区切り）</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/vocabulary.py" />
   <source>WiFi, wireless, internet</source>
   <translation>WiFi, 無線LAN, ネット</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/vocabulary.py" />
   <source>Vocabulary</source>
   <translation>辞書</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/vocabulary.py" />
   <source>For example:</source>
   <translation>例:</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/vocabulary.py" />
   <source>Import…</source>
   <translation>取り込む…</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/vocabulary.py" />
   <source>Add a text file's entries.</source>
   <translation>テキストファイルの内容を追加します。</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/vocabulary.py" />
   <source>Export…</source>
   <translation>書き出す…</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/vocabulary.py" />
   <source>Text files</source>
   <translation>テキストファイル</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/vocabulary.py" />
   <source>Import vocabulary</source>
   <translation>辞書を取り込む</translation>
  </message>
  <message>
   <location filename="yoten_gui/query_bar.py" />
   <source>Question</source>
   <translation>質問</translation>
  </message>
  <message>
   <location filename="yoten_gui/query_bar.py" />
   <source>Enter runs. Shift+Enter starts another question.</source>
   <translation>Enter で実行、Shift+Enter で次の質問を入力します。</translation>
  </message>
  <message>
   <location filename="yoten_gui/query_bar.py" />
   <source>Language to analyse</source>
   <translation>分析する言語</translation>
  </message>
  <message>
   <location filename="yoten_gui/query_bar.py" />
   <source>A mixed corpus is analysed one language at a time.</source>
   <translation>複数の言語を含むコーパスは、1言語ずつ分析します。</translation>
  </message>
  <message>
   <location filename="yoten_gui/query_bar.py" />
   <source>This tab does not use a question</source>
   <translation>このタブでは質問を使いません</translation>
  </message>
  <message>
   <location filename="yoten_gui/query_bar.py" />
   <source>Scope: {scope}</source>
   <translation>分析範囲: {scope}</translation>
  </message>
  <message>
   <location filename="yoten_gui/query_bar.py" />
   <source>Best match</source>
   <translation>自動選択</translation>
  </message>
  <message>
   <location filename="yoten_gui/search/tab.py" />
   <source>Ranks documents by their words, their topics and the opinions that they hold.</source>
   <translation>語、トピック、含まれる意見に基づいて文書を順位付けします。</translation>
  </message>
  <message>
   <location filename="yoten_gui/search/tab.py" />
   <source>Words or a sentence to search for</source>
   <translation>検索する語や文</translation>
  </message>
  <message>
   <location filename="yoten_gui/search/tab.py" />
   <source>Optional, such as rating&gt;=4</source>
   <translation>任意（例: rating&gt;=4）</translation>
  </message>
  <message>
   <location filename="yoten_gui/search/tab.py" />
   <source>A condition that the right answers meet, such as rating&gt;=4. The ranking is then scored by 11-point average precision.</source>
   <translation>正解の文書が満たす条件です（例: rating&gt;=4）。指定すると、順位を11点平均適合率で評価します。</translation>
  </message>
  <message>
   <location filename="yoten_gui/search/tab.py" />
   <source>score {score:.2f}</source>
   <translation>スコア {score:.2f}</translation>
  </message>
  <message>
   <location filename="yoten_gui/search/tab.py" />
   <source>no keyword</source>
   <translation>キーワードなし</translation>
  </message>
  <message>
   <location filename="yoten_gui/search/tab.py" />
   <source>right</source>
   <translation>正解</translation>
  </message>
  <message>
   <location filename="yoten_gui/search/tab.py" />
   <source>wrong</source>
   <translation>不正解</translation>
  </message>
  <message>
   <location filename="yoten_gui/search/tab.py" />
   <source>Chance</source>
   <translation>ランダム</translation>
  </message>
  <message>
   <location filename="yoten_gui/search/tab.py" />
   <source>11-point average precision: {value:.3f}</source>
   <translation>11点平均適合率: {value:.3f}</translation>
  </message>
  <message>
   <location filename="yoten_gui/sidebar/sidebar.py" />
   <source>Save this question</source>
   <translation>この質問を保存</translation>
  </message>
  <message>
   <location filename="yoten_gui/sidebar/sidebar.py" />
   <source>Corpora</source>
   <translation>コーパス</translation>
  </message>
  <message>
   <location filename="yoten_gui/sidebar/sidebar.py" />
   <source>Queries</source>
   <translation>保存した質問</translation>
  </message>
  <message>
   <location filename="yoten_gui/sidebar/sidebar.py" />
   <source>Type a question, then press + to keep it.</source>
   <translation>質問を入力し、＋で保存します。</translation>
  </message>
  <message>
   <location filename="yoten_gui/sidebar/sidebar.py" />
   <source>History</source>
   <translation>履歴</translation>
  </message>
  <message>
   <location filename="yoten_gui/sidebar/sidebar.py" />
   <source>Every run is kept here.</source>
   <translation>実行結果はすべてここに残ります。</translation>
  </message>
  <message>
   <location filename="yoten_gui/sidebar/sidebar.py" />
   <source>Stale</source>
   <translation>要再実行</translation>
  </message>
  <message>
   <location filename="yoten_gui/subtopics/layer.py" />
   <source>Colours each passage by its subtopic.</source>
   <translation>段落をサブトピックごとに色分けします。</translation>
  </message>
  <message>
   <location filename="yoten_gui/subtopics/marks.py" />
   <source>{name} (not kept)</source>
   <translation>{name}（不採用）</translation>
  </message>
  <message>
   <location filename="yoten_gui/subtopics/tab.py" />
   <source>Cuts each document where its subject changes, and colours alike the passages that belong together. With a question, it shows which subtopics bear on it.</source>
   <translation>各文書を話題の変わり目で分割し、同じ話題の部分を同じ色で示します。質問を入力すると、関係するサブトピックがわかります。</translation>
  </message>
  <message>
   <location filename="yoten_gui/subtopics/tab.py" />
   <source>Segments</source>
   <translation>セグメント</translation>
  </message>
  <message>
   <location filename="yoten_gui/subtopics/tab.py" />
   <source>Fit</source>
   <translation>推定の経過</translation>
  </message>
  <message>
   <location filename="yoten_gui/subtopics/tab.py" />
   <source>Kept only</source>
   <translation>採用のみ</translation>
  </message>
  <message>
   <location filename="yoten_gui/subtopics/tab.py" />
   <source>Expanded query: {words}</source>
   <translation>拡張した質問: {words}</translation>
  </message>
  <message>
   <location filename="yoten_gui/subtopics/tab.py" />
   <source>{kept} of {all} kept</source>
   <translation>{all}個中{kept}個を採用</translation>
  </message>
  <message>
   <location filename="yoten_gui/subtopics/tab.py" />
   <source>{n} segment</source>
   <translation>{n}セグメント</translation>
  </message>
  <message>
   <location filename="yoten_gui/subtopics/tab.py" />
   <source>{n} segments</source>
   <translation>{n}セグメント</translation>
  </message>
  <message>
   <location filename="yoten_gui/tabs/running.py" />
   <source>Choose a corpus, or open some files, first.</source>
   <translation>先にコーパスを選ぶか、ファイルを開いてください。</translation>
  </message>
  <message>
   <location filename="yoten_gui/tabs/running.py" />
   <source>This run was not saved. {cause}</source>
   <translation>この実行結果は保存できませんでした。{cause}</translation>
  </message>
  <message>
   <location filename="yoten_gui/terms/listing.py" />
   <source>Longer terms ({count})</source>
   <translation>より長い用語（{count}）</translation>
  </message>
  <message>
   <location filename="yoten_gui/terms/listing.py" />
   <source>Shorter terms ({count})</source>
   <translation>より短い用語（{count}）</translation>
  </message>
  <message>
   <location filename="yoten_gui/terms/listing.py" />
   <source>Keep whole</source>
   <translation>強制抽出</translation>
  </message>
  <message>
   <location filename="yoten_gui/terms/listing.py" />
   <source>Count it as one word in every model.</source>
   <translation>すべてのモデルで1語として数えます。</translation>
  </message>
  <message>
   <location filename="yoten_gui/terms/listing.py" />
   <source>Stop word</source>
   <translation>除外語にする</translation>
  </message>
  <message>
   <location filename="yoten_gui/terms/listing.py" />
   <source>Leave it out of every model.</source>
   <translation>すべてのモデルで使用しません。</translation>
  </message>
  <message>
   <location filename="yoten_gui/terms/listing.py" />
   <source>Synonym</source>
   <translation>同義語にする</translation>
  </message>
  <message>
   <location filename="yoten_gui/terms/listing.py" />
   <source>Count the selected rows as one. With one row selected, type the other.</source>
   <translation>選択した行を1つの語として数えます。1行だけ選んだ場合は、もう一方の語を入力します。</translation>
  </message>
  <message>
   <location filename="yoten_gui/terms/listing.py" />
   <source>Kept whole: {words}</source>
   <translation>強制抽出します: {words}</translation>
  </message>
  <message>
   <location filename="yoten_gui/terms/listing.py" />
   <source>Left out from now on: {words}</source>
   <translation>今後は除外します: {words}</translation>
  </message>
  <message>
   <location filename="yoten_gui/terms/listing.py" />
   <source>Another word for the same</source>
   <translation>同じ意味の別の語</translation>
  </message>
  <message>
   <location filename="yoten_gui/terms/listing.py" />
   <source>Counted as one: {words}</source>
   <translation>1つの語として数えます: {words}</translation>
  </message>
  <message>
   <location filename="yoten_gui/terms/tab.py" />
   <source>Names</source>
   <translation>固有名詞</translation>
  </message>
  <message>
   <location filename="yoten_gui/terms/tab.py" />
   <source>The phrases that these documents use as terms, and any word in its context.</source>
   <translation>文書で用語として使われている語句を抽出し、任意の語を文脈付き（KWIC）で表示します。</translation>
  </message>
  <message>
   <location filename="yoten_gui/terms/tab.py" />
   <source>List</source>
   <translation>リスト</translation>
  </message>
  <message>
   <location filename="yoten_gui/terms/tab.py" />
   <source>Find a word, a phrase or an event (room → clean)</source>
   <translation>語、語句、イベント（部屋 → きれい）を検索</translation>
  </message>
  <message>
   <location filename="yoten_gui/topics/charts.py" />
   <source>Topic map</source>
   <translation>トピックマップ</translation>
  </message>
  <message>
   <location filename="yoten_gui/topics/charts.py" />
   <source>Share (%)</source>
   <translation>割合 (%)</translation>
  </message>
  <message>
   <location filename="yoten_gui/topics/charts.py" />
   <source>Sparsity</source>
   <translation>スパース性</translation>
  </message>
  <message>
   <location filename="yoten_gui/topics/charts.py" />
   <source>Non-zeros (%)</source>
   <translation>非ゼロ要素 (%)</translation>
  </message>
  <message>
   <location filename="yoten_gui/topics/features.py" />
   <source>To the left, what only this topic has. To the right, what it has most of.</source>
   <translation>左へ動かすとこのトピックに特有の語、右へ動かすとこのトピックに多い語が上位になります。</translation>
  </message>
  <message>
   <location filename="yoten_gui/topics/features.py" />
   <source>Distinctive</source>
   <translation>特徴的</translation>
  </message>
  <message>
   <location filename="yoten_gui/topics/features.py" />
   <source>Frequent</source>
   <translation>高頻度</translation>
  </message>
  <message>
   <location filename="yoten_gui/topics/quoting.py" />
   <source>Typical</source>
   <translation>代表例</translation>
  </message>
  <message>
   <location filename="yoten_gui/topics/quoting.py" />
   <source>{share:.0%} on this topic</source>
   <translation>このトピックが {share:.0%}</translation>
  </message>
  <message>
   <location filename="yoten_gui/topics/quoting.py" />
   <source>{some} of {n} sentences</source>
   <translation>{n}文中{some}文</translation>
  </message>
  <message>
   <location filename="yoten_gui/topics/tab.py" />
   <source>What the documents are about: groups of words that occur together.</source>
   <translation>一緒に現れる語のまとまりから、文書に何が書かれているかを示します。</translation>
  </message>
  <message>
   <location filename="yoten_gui/topics/tab.py" />
   <source>Find topics</source>
   <translation>トピックを抽出</translation>
  </message>
  <message>
   <location filename="yoten_gui/topics/tab.py" />
   <source>Check stability</source>
   <translation>安定性を確認</translation>
  </message>
  <message>
   <location filename="yoten_gui/topics/tab.py" />
   <source>Tries several numbers of topics, and uses the one that suits the text best.</source>
   <translation>いくつかのトピック数を試し、本文に最も合う数を使います。</translation>
  </message>
  <message>
   <location filename="yoten_gui/topics/tab.py" />
   <source>Suggest K</source>
   <translation>K を提案</translation>
  </message>
  <message>
   <location filename="yoten_gui/topics/tab.py" />
   <source>Name of topic {number}</source>
   <translation>トピック{number}の名前</translation>
  </message>
  <message>
   <location filename="yoten_gui/topics/views.py" />
   <source>No category, rating or date divides these documents into groups.</source>
   <translation>これらの文書をグループに分けられるカテゴリ、評価、日付がありません。</translation>
  </message>
  <message>
   <location filename="yoten_gui/topics/views.py" />
   <source>Table</source>
   <translation>表</translation>
  </message>
  <message>
   <location filename="yoten_gui/topics/views.py" />
   <source>Chart</source>
   <translation>グラフ</translation>
  </message>
  <message>
   <location filename="yoten_gui/topics/views.py" />
   <source>Map</source>
   <translation>マップ</translation>
  </message>
  <message>
   <location filename="yoten_gui/topics/views.py" />
   <source>Near topics share words.</source>
   <translation>近いトピックほど共通の語が多くなります。</translation>
  </message>
  <message>
   <location filename="yoten_gui/topics/views.py" />
   <source>A document has {theta:.0%} of the topics (θ), and a topic {beta:.0%} of the words (β).</source>
   <translation>1文書が持つトピックは全体の {theta:.0%} (θ)、1トピックが持つ語は全体の {beta:.0%} (β) です。</translation>
  </message>
  <message>
   <location filename="yoten_gui/welcome.py" />
   <source>Or try a sample</source>
   <translation>サンプルで試す</translation>
  </message>
  <message>
   <location filename="yoten_gui/welcome.py" />
   <source>Spreadsheets, Word, PDF, web pages or text, in Japanese, Chinese or English.</source>
   <translation>日本語、中国語、英語の表計算ファイル、Word、PDF、ウェブページ、テキストに対応しています。</translation>
  </message>
  <message>
   <location filename="yoten_gui/welcome.py" />
   <source>Drop files here</source>
   <translation>ここにファイルをドロップ</translation>
  </message>
  <message>
   <location filename="yoten_gui/welcome.py" />
   <source>Your documents never leave this computer.</source>
   <translation>文書がこのコンピューターの外に送られることはありません。</translation>
  </message>
  <message>
   <location filename="yoten_gui/widgets/chips.py" />
   <source>The question is not being read for opinions.</source>
   <translation>質問を意見の検索としては扱っていません。</translation>
  </message>
  <message>
   <location filename="yoten_gui/widgets/chips.py" />
   <source>Switch on</source>
   <translation>オンにする</translation>
  </message>
  <message>
   <location filename="yoten_gui/widgets/chips.py" />
   <source>Looking for</source>
   <translation>探す内容</translation>
  </message>
  <message>
   <location filename="yoten_gui/widgets/chips.py" />
   <source>Add a subject…</source>
   <translation>対象を追加…</translation>
  </message>
  <message>
   <location filename="yoten_gui/widgets/chips.py" />
   <source>Switch off</source>
   <translation>オフにする</translation>
  </message>
  <message>
   <location filename="yoten_gui/widgets/chips.py" />
   <source>Praise and complaints</source>
   <translation>好評と不満</translation>
  </message>
  <message>
   <location filename="yoten_gui/widgets/chips.py" />
   <source>Count what is said about this word too.</source>
   <translation>この語についての意見も数えます。</translation>
  </message>
  <message>
   <location filename="yoten_gui/widgets/context.py" />
   <source>In text order</source>
   <translation>出現順</translation>
  </message>
  <message>
   <location filename="yoten_gui/widgets/context.py" />
   <source>By word before</source>
   <translation>直前の語の順</translation>
  </message>
  <message>
   <location filename="yoten_gui/widgets/context.py" />
   <source>By keyword</source>
   <translation>キーワード順</translation>
  </message>
  <message>
   <location filename="yoten_gui/widgets/context.py" />
   <source>By word after</source>
   <translation>直後の語の順</translation>
  </message>
  <message>
   <location filename="yoten_gui/widgets/context.py" />
   <source>Order</source>
   <translation>並び順</translation>
  </message>
  <message>
   <location filename="yoten_gui/widgets/context.py" />
   <source>In context</source>
   <translation>KWIC コンコーダンス</translation>
  </message>
  <message>
   <location filename="yoten_gui/widgets/context.py" />
   <source>It does not occur in the scope.</source>
   <translation>分析範囲には現れません。</translation>
  </message>
  <message>
   <location filename="yoten_gui/widgets/form.py" />
   <source>The same seed always gives the same result. Try another to see what is chance.</source>
   <translation>シードが同じなら、結果は必ず同じになります。別の値を試すと、どこまでが偶然かわかります。</translation>
  </message>
  <message>
   <location filename="yoten_gui/widgets/headings.py" />
   <source>An end of the range in which the true mean probably lies.</source>
   <translation>真の平均が含まれると見込まれる範囲の端です。</translation>
  </message>
  <message>
   <location filename="yoten_gui/widgets/headings.py" />
   <source>The share of runs with other seeds that found this topic again.</source>
   <translation>別のシードで実行したときに、このトピックが再び得られた割合です。</translation>
  </message>
  <message>
   <location filename="yoten_gui/widgets/headings.py" />
   <source>How well its top words go together, from -1 to 1.</source>
   <translation>上位の語のまとまりの良さです（-1〜1）。</translation>
  </message>
  <message>
   <location filename="yoten_gui/widgets/headings.py" />
   <source>Its share of the topic.</source>
   <translation>このトピックの中で占める割合です。</translation>
  </message>
  <message>
   <location filename="yoten_gui/widgets/headings.py" />
   <source>How many times commoner it is in this topic than in the whole text.</source>
   <translation>本文全体と比べて、このトピックで何倍多く現れるかを示します。</translation>
  </message>
  <message>
   <location filename="yoten_gui/widgets/headings.py" />
   <source>Higher for a long, frequent phrase that is used by itself.</source>
   <translation>長く、頻度が高く、単独で使われる語句ほど高くなります。</translation>
  </message>
  <message>
   <location filename="yoten_gui/widgets/headings.py" />
   <source>The share of this cluster's documents that have the word.</source>
   <translation>このクラスターの文書のうち、その語を含む割合です。</translation>
  </message>
  <message>
   <location filename="yoten_gui/widgets/headings.py" />
   <source>The share of the other documents that have the word.</source>
   <translation>それ以外の文書のうち、その語を含む割合です。</translation>
  </message>
  <message>
   <location filename="yoten_gui/widgets/headings.py" />
   <source>Its rank among the subtopics that a summary draws on.</source>
   <translation>要約に使うサブトピックの中での順位です。</translation>
  </message>
  <message>
   <location filename="yoten_gui/widgets/headings.py" />
   <source>The number of documents that mention it.</source>
   <translation>言及している文書の数です。</translation>
  </message>
  <message>
   <location filename="yoten_gui/widgets/panel.py" />
   <source>{stage}: {done} of {total}</source>
   <translation>{stage}: {done} / {total}</translation>
  </message>
  <message>
   <location filename="yoten_gui/widgets/quotations.py" />
   <source>Add to brief</source>
   <translation>レポートに追加</translation>
  </message>
  <message>
   <location filename="yoten_gui/widgets/quotations.py" />
   <source>Details</source>
   <translation>詳細</translation>
  </message>
  <message>
   <location filename="yoten_gui/widgets/saving.py" />
   <source>Saved {file}.</source>
   <translation>{file} を保存しました。</translation>
  </message>
  <message>
   <location filename="yoten_gui/widgets/saving.py" />
   <source>Export or add to brief</source>
   <translation>書き出し・レポートに追加</translation>
  </message>
  <message>
   <location filename="yoten_gui/widgets/source.py" />
   <source>Where the marked sentences fall, from the first document to the last</source>
   <translation>最初の文書から最後の文書までの、マークされた文の位置</translation>
  </message>
  <message>
   <location filename="yoten_gui/widgets/source.py" />
   <source>Choose a sentence to read it in its document.</source>
   <translation>文を選ぶと、元の文書の中で読めます。</translation>
  </message>
  <message>
   <location filename="yoten_gui/widgets/source.py" />
   <source>Previous highlight</source>
   <translation>前のハイライト</translation>
  </message>
  <message>
   <location filename="yoten_gui/widgets/source.py" />
   <source>Next highlight</source>
   <translation>次のハイライト</translation>
  </message>
  <message>
   <location filename="yoten_gui/window.py" />
   <source>Open a project by itself, and add files to it afterwards.</source>
   <translation>プロジェクトは単独で開き、そのあとでファイルを追加してください。</translation>
  </message>
  <message>
   <location filename="yoten_gui/workbench.py" />
   <source>Tabs</source>
   <translation>タブ</translation>
  </message>
  <message>
   <location filename="yoten_gui/workbench.py" />
   <source>This needs a later version of Yoten.</source>
   <translation>これには新しいバージョンの Yoten が必要です。</translation>
  </message>
 </context>
</TS>
