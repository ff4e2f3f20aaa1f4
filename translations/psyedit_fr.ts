<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR">
<context>
    <name>psy::Tr</name>
    <message>
        <source>error: %1 [unreadable]</source>
        <translation>erreur&#xa0;: %1 [unreadable]</translation>
    </message>
    <message>
        <source>warning: %1 [unreadable]</source>
        <translation>avertissement&#xa0;: %1 [unreadable]</translation>
    </message>
    <message>
        <source>The octrees were read as %1. This install needs %2, so give it the game build, from &quot;convert --build&quot; or &quot;export-mod&quot;.</source>
        <translation>Les octrees ont été lus ainsi&#xa0;: %1. Cette installation demande %2&#xa0;; donnez-lui donc la version pour le jeu, avec «&#xa0;convert --build&#xa0;» ou «&#xa0;export-mod&#xa0;».</translation>
    </message>
    <message>
        <source>Errors: %1. Warnings: %2.</source>
        <translation>Erreurs&#xa0;: %1. Avertissements&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Finds what would go wrong in the game, in a PLB, a pack or a model.</source>
        <translation>Trouve ce qui tournerait mal dans le jeu, dans un PLB, un paquet ou un modèle.</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>Affiche du JSON.</translation>
    </message>
    <message>
        <source>The game&apos;s folder, or &quot;none&quot; for the default conventions. Without it: the saved folder, else the one that Steam or GOG has.</source>
        <translation>Le dossier du jeu, ou «&#xa0;none&#xa0;» pour les conventions par défaut. Sans cette option&#xa0;: le dossier enregistré, sinon celui de Steam ou de GOG.</translation>
    </message>
    <message>
        <source>--game needs the game&apos;s folder, or &quot;none&quot;.</source>
        <translation>--game attend le dossier du jeu, ou «&#xa0;none&#xa0;».</translation>
    </message>
    <message>
        <source>--scale needs a number above 0 with a point and no comma, such as 0.5, not &quot;%1&quot;.</source>
        <translation>--scale attend un nombre supérieur à 0, avec un point et sans virgule, tel que 0.5, et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The output&apos;s name must end in .plb, .glb or .gltf.</source>
        <translation>Le nom de la sortie doit finir par .plb, .glb ou .gltf.</translation>
    </message>
    <message>
        <source>--build and --keep-transforms contradict each other.</source>
        <translation>--build et --keep-transforms se contredisent.</translation>
    </message>
    <message>
        <source>--scale applies only to a model that is imported.</source>
        <translation>--scale ne s&apos;applique qu&apos;à un modèle importé.</translation>
    </message>
    <message>
        <source>The output would replace the model that it is made from.</source>
        <translation>La sortie remplacerait le modèle dont elle est tirée.</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 a été écrit.</translation>
    </message>
    <message>
        <source>Converts a model, a PLB or a pack&apos;s level to PLB or glTF, going by the extensions.</source>
        <translation>Convertit un modèle, un PLB ou le niveau d&apos;un paquet en PLB ou en glTF, selon les extensions.</translation>
    </message>
    <message>
        <source>Multiplies a model&apos;s size. Without it, a metre becomes 100 units.</source>
        <translation>Multiplie la taille d&apos;un modèle. Sans cette option, un mètre devient 100 unités.</translation>
    </message>
    <message>
        <source>Keeps a model&apos;s transforms and collision as they are, with no game build.</source>
        <translation>Garde les transformations et la collision d&apos;un modèle telles quelles, sans version pour le jeu.</translation>
    </message>
    <message>
        <source>Makes the game build of a PLB, which is otherwise written unchanged.</source>
        <translation>Produit la version pour le jeu d&apos;un PLB, qui sinon est écrit tel quel.</translation>
    </message>
    <message>
        <source>A mod is written into the game&apos;s folder. Give it with --game DIR.</source>
        <translation>Un mod s&apos;écrit dans le dossier du jeu. Indiquez-le avec --game DIR.</translation>
    </message>
    <message>
        <source>Wrote the mod to %1 and turned it on. In the game, load it with %2.</source>
        <translation>Le mod a été écrit dans %1 et activé. Dans le jeu, chargez-le avec %2.</translation>
    </message>
    <message>
        <source>--force exports it all the same.</source>
        <translation>--force l&apos;exporte malgré tout.</translation>
    </message>
    <message>
        <source>Writes a level into the game&apos;s folder as an Astralathe mod, and turns it on.</source>
        <translation>Écrit un niveau dans le dossier du jeu comme mod Astralathe, et l&apos;active.</translation>
    </message>
    <message>
        <source>The level&apos;s name. Without it: the one in the level&apos;s settings, else the file&apos;s.</source>
        <translation>Le nom du niveau. Sans cette option&#xa0;: celui de ses réglages, sinon celui du fichier.</translation>
    </message>
    <message>
        <source>Exports in spite of the errors that &quot;check&quot; finds.</source>
        <translation>Exporte malgré les erreurs que trouve «&#xa0;check&#xa0;».</translation>
    </message>
    <message>
        <source>Version: %1</source>
        <translation>Version&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Visibility tree: yes</source>
        <translation>Arbre de visibilité&#xa0;: oui</translation>
    </message>
    <message>
        <source>Visibility tree: no</source>
        <translation>Arbre de visibilité&#xa0;: non</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2</source>
        <translation>%1 est illisible&#xa0;: %2</translation>
    </message>
    <message>
        <source>Scenes in the pack: %1</source>
        <translation>Scènes du paquet&#xa0;: %1</translation>
    </message>
    <message>
        <source>Textures in the pack: %1</source>
        <translation>Textures du paquet&#xa0;: %1</translation>
    </message>
    <message>
        <source>Converts, inspects and checks Psychonauts levels.</source>
        <translation>Convertit, examine et vérifie des niveaux de Psychonauts.</translation>
    </message>
    <message>
        <source>&quot;psyedit-cli COMMAND --help&quot; explains the options.</source>
        <translation>«&#xa0;psyedit-cli COMMANDE --help&#xa0;» explique les options.</translation>
    </message>
    <message>
        <source>Exit status: 0 done, 1 errors were found, 2 unreadable input or wrong usage.</source>
        <translation>Code de sortie&#xa0;: 0 terminé, 1 erreurs trouvées, 2 entrée illisible ou mauvais usage.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes %2. Put a path with spaces in quotes.</source>
        <translation>«&#xa0;%1&#xa0;» attend %2. Mettez entre guillemets un chemin qui contient des espaces.</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Usage&#xa0;: %1</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;.</source>
        <translation>La commande «&#xa0;%1&#xa0;» n&apos;existe pas.</translation>
    </message>
    <message>
        <source>There is not enough memory for this input.</source>
        <translation>Il n&apos;y a pas assez de mémoire pour cette entrée.</translation>
    </message>
    <message>
        <source>--view takes top, front, side or perspective, not &apos;%1&apos;.</source>
        <translation>--view attend top, front, side ou perspective, et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>--show takes names such as collision, octree and cube, not &apos;%1&apos;.</source>
        <translation>--show attend des noms tels que collision, octree et cube, et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>A level editor for Psychonauts.</source>
        <translation>Un éditeur de niveaux pour Psychonauts.</translation>
    </message>
    <message>
        <source>The game&apos;s folder, or &quot;none&quot;.</source>
        <translation>Le dossier du jeu, ou «&#xa0;none&#xa0;».</translation>
    </message>
    <message>
        <source>Saves the window once the level is drawn, then quits.</source>
        <translation>Enregistre la fenêtre une fois le niveau dessiné, puis quitte.</translation>
    </message>
    <message>
        <source>top, front, side or perspective.</source>
        <translation>top, front, side ou perspective.</translation>
    </message>
    <message>
        <source>Overlays to turn on, such as collision,octree,cube.</source>
        <translation>Les calques à afficher, par exemple collision,octree,cube.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot name a variable. Use plain letters, digits and _, start with a letter, and avoid Lua&apos;s own words.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas nommer une variable. Utilisez des lettres sans accent, des chiffres et _, commencez par une lettre et évitez les mots réservés de Lua.</translation>
    </message>
    <message>
        <source>There is a variable named &apos;%1&apos; already.</source>
        <translation>Il existe déjà une variable nommée «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>en</source>
        <extracomment>The code of this translation&apos;s language, which picks the labels in entity_classes.json.</extracomment>
        <translation>fr</translation>
    </message>
    <message>
        <source>Starts and checkpoints</source>
        <translation>Départs et points de reprise</translation>
    </message>
    <message>
        <source>Pickups</source>
        <translation>Objets à ramasser</translation>
    </message>
    <message>
        <source>Props</source>
        <translation>Accessoires</translation>
    </message>
    <message>
        <source>Travel and hazards</source>
        <translation>Déplacements et dangers</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>Ennemis</translation>
    </message>
    <message>
        <source>Surroundings</source>
        <translation>Environnement</translation>
    </message>
    <message>
        <source>Found in the game</source>
        <translation>Trouvé dans le jeu</translation>
    </message>
    <message>
        <source>The faces of &apos;%1&apos; cannot be edited: only those of a mesh with no skeleton or blend shapes can.</source>
        <translation>Les faces de «&#xa0;%1&#xa0;» ne sont pas modifiables&#xa0;: seules le sont celles d&apos;un maillage sans squelette ni formes de fusion.</translation>
    </message>
    <message>
        <source>An array can have at most %1 items.</source>
        <translation>Un réseau compte au plus %1 éléments.</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Boîte</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>Rampe</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>Escalier</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>Cylindre</translation>
    </message>
    <message>
        <source>Cone</source>
        <translation>Cône</translation>
    </message>
    <message>
        <source>Arch</source>
        <translation>Arche</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Pièce</translation>
    </message>
    <message>
        <source>This is not a file.</source>
        <translation>Ce n&apos;est pas un fichier.</translation>
    </message>
    <message>
        <source>It cannot be read: %1</source>
        <translation>Lecture impossible&#xa0;: %1</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MB.</source>
        <translation>Il dépasse la limite de %1 Mo.</translation>
    </message>
    <message>
        <source>This is among the game&apos;s own files, which are never changed. Choose another folder.</source>
        <translation>Cet emplacement fait partie des fichiers du jeu, qui ne sont jamais modifiés. Choisissez un autre dossier.</translation>
    </message>
    <message>
        <source>It cannot be written: %1</source>
        <translation>Écriture impossible&#xa0;: %1</translation>
    </message>
    <message>
        <source>A PLB holds only Latin-1 text, which has no &apos;%1&apos;.</source>
        <translation>Un PLB ne contient que du texte Latin-1, où «&#xa0;%1&#xa0;» n&apos;existe pas.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; keeps its transform. %2</source>
        <translation>«&#xa0;%1&#xa0;» garde sa transformation. %2</translation>
    </message>
    <message>
        <source>Navigation refers to the collision of &apos;%1&apos;.</source>
        <translation>La navigation se réfère à la collision de «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is scaled to nothing, or its transform is not a number.</source>
        <translation>«&#xa0;%1&#xa0;» est réduit à rien, ou sa transformation n&apos;est pas un nombre.</translation>
    </message>
    <message>
        <source>The collision of &apos;%1&apos; is too large for one tree, and splitting it would break the navigation mesh. Simplify it, which removes the navigation.</source>
        <translation>La collision de «&#xa0;%1&#xa0;» est trop grande pour un seul arbre, et la scinder casserait le maillage de navigation. Simplifiez-la, ce qui supprime la navigation.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; keeps the cells of its tree, since splitting its collision would break the navigation mesh.</source>
        <translation>«&#xa0;%1&#xa0;» garde les cellules de son arbre, car scinder sa collision casserait le maillage de navigation.</translation>
    </message>
    <message>
        <source>… and %1 more.</source>
        <translation>… et %1 de plus.</translation>
    </message>
    <message>
        <source>The level has errors that would show in the game. Fix them first:
%1</source>
        <translation>Le niveau a des erreurs qui se verraient dans le jeu. Corrigez-les d&apos;abord&#xa0;:
%1</translation>
    </message>
    <message>
        <source>The scene &apos;%1&apos; is neither beside the level nor among the game&apos;s models, so the mod lacks it.</source>
        <translation>La scène «&#xa0;%1&#xa0;» n&apos;est ni à côté du niveau ni parmi les modèles du jeu&#xa0;: elle manque donc au mod.</translation>
    </message>
    <message>
        <source>The export would replace this file with its game build. Keep your own files outside the mod&apos;s folder, or give the level another name.</source>
        <translation>L&apos;export remplacerait ce fichier par sa version pour le jeu. Gardez vos fichiers hors du dossier du mod, ou donnez un autre nom au niveau.</translation>
    </message>
    <message>
        <source>This mod folder was not made by PsyEdit, so it is left alone. Give the level another name, or move the folder away.</source>
        <translation>Ce dossier de mod n&apos;a pas été créé par PsyEdit&#xa0;: il reste donc intact. Donnez un autre nom au niveau, ou déplacez le dossier.</translation>
    </message>
    <message>
        <source>It was changed after the last export, so it is not overwritten. Move it out of the mod&apos;s folder, or give the level another name.</source>
        <translation>Il a été modifié depuis le dernier export&#xa0;: il n&apos;est donc pas écrasé. Sortez-le du dossier du mod, ou donnez un autre nom au niveau.</translation>
    </message>
    <message>
        <source>You have changed it, so it was kept. Delete it to get a new one.</source>
        <translation>Vous l&apos;avez modifié&#xa0;: il a donc été gardé. Supprimez-le pour en obtenir un nouveau.</translation>
    </message>
    <message>
        <source>The level script holds only Latin-1 text, so it cannot name &quot;%1&quot;. Change it in the level&apos;s settings.</source>
        <translation>Le script du niveau ne contient que du texte Latin-1 et ne peut pas nommer «&#xa0;%1&#xa0;». Changez cela dans les réglages du niveau.</translation>
    </message>
    <message>
        <source>Load it with %1</source>
        <translation>Chargez-le avec %1</translation>
    </message>
    <message>
        <source>It is not plain text, and may have been saved as UTF-16. Save it as UTF-8 or ANSI.</source>
        <translation>Ce n&apos;est pas du texte brut&#xa0;: il a peut-être été enregistré en UTF-16. Enregistrez-le en UTF-8 ou en ANSI.</translation>
    </message>
    <message>
        <source>Collision polygons that name a vertex which does not exist: %L1 of %L2.</source>
        <translation>Polygones de collision qui nomment un sommet inexistant&#xa0;: %L1 sur %L2.</translation>
    </message>
    <message>
        <source>Remove Them</source>
        <translation>Les supprimer</translation>
    </message>
    <message>
        <source>Collision polygons with no area: %L1 of %L2.</source>
        <translation>Polygones de collision sans surface&#xa0;: %L1 sur %L2.</translation>
    </message>
    <message>
        <source>Collision polygons whose plane factor is more than 2% off: %L1 of %L2.</source>
        <translation>Polygones de collision dont le facteur de plan est faux de plus de 2 %&#xa0;: %L1 sur %L2.</translation>
    </message>
    <message>
        <source>Recompute</source>
        <translation>Recalculer</translation>
    </message>
    <message>
        <source>A collision vertex is not a finite number.</source>
        <translation>Un sommet de collision n&apos;est pas un nombre fini.</translation>
    </message>
    <message>
        <source>Remove It</source>
        <translation>Le supprimer</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Scinder</translation>
    </message>
    <message>
        <source>The SSECube or the collision bounds are not finite numbers.</source>
        <translation>Le SSECube ou les limites de collision ne sont pas des nombres finis.</translation>
    </message>
    <message>
        <source>Rebuild</source>
        <translation>Reconstruire</translation>
    </message>
    <message>
        <source>Collision polygons that reach outside the SSECube, where they do nothing: %L1 of %L2.</source>
        <translation>Polygones de collision qui sortent du SSECube, où ils n&apos;ont aucun effet&#xa0;: %L1 sur %L2.</translation>
    </message>
    <message>
        <source>Fit Cube</source>
        <translation>Ajuster le cube</translation>
    </message>
    <message>
        <source>Collision polygons that reach outside the collision bounds, where they do nothing: %L1 of %L2.</source>
        <translation>Polygones de collision qui sortent des limites de collision, où ils n&apos;ont aucun effet&#xa0;: %L1 sur %L2.</translation>
    </message>
    <message>
        <source>Fit Bounds</source>
        <translation>Ajuster les limites</translation>
    </message>
    <message>
        <source>The SSECube&apos;s length, %L1, is not a positive multiple of 8.</source>
        <translation>La longueur du SSECube, %L1, n&apos;est pas un multiple positif de 8.</translation>
    </message>
    <message>
        <source>The octree has more nodes, leaves or primitives than its words can number.</source>
        <translation>L&apos;octree a plus de nœuds, de feuilles ou de primitives que ses mots ne peuvent en numéroter.</translation>
    </message>
    <message>
        <source>The octree names a node, leaf or polygon that does not exist, or names a node twice.</source>
        <translation>L&apos;octree nomme un nœud, une feuille ou un polygone inexistant, ou nomme deux fois un nœud.</translation>
    </message>
    <message>
        <source>Collision polygons that are missing from cells which they cross: %L1 of %L2.</source>
        <translation>Polygones de collision absents de cellules qu&apos;ils traversent&#xa0;: %L1 sur %L2.</translation>
    </message>
    <message>
        <source>The octree is a single cell, so every query tests all %L1 polygons.</source>
        <translation>L&apos;octree est à cellule unique&#xa0;: chaque requête teste donc les %L1 polygones.</translation>
    </message>
    <message>
        <source>Build Real Tree</source>
        <translation>Construire un vrai arbre</translation>
    </message>
    <message>
        <source>The collision mostly faces against the drawn triangles that it lies on.</source>
        <translation>La collision est en majorité tournée à l&apos;opposé des triangles dessinés qu&apos;elle recouvre.</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Retourner</translation>
    </message>
    <message>
        <source>Fragment %1 has triangles that name a vertex which does not exist.</source>
        <translation>Le fragment %1 a des triangles qui nomment un sommet inexistant.</translation>
    </message>
    <message>
        <source>Fragment %1 has vertices, UVs or bounds that are not finite numbers.</source>
        <translation>Le fragment %1 a des sommets, des UV ou des limites qui ne sont pas des nombres finis.</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Réparer</translation>
    </message>
    <message>
        <source>The bounds of fragment %1 are too small, so the game may not draw it.</source>
        <translation>Les limites du fragment %1 sont trop petites&#xa0;: le jeu risque de ne pas le dessiner.</translation>
    </message>
    <message>
        <source>The mesh&apos;s bounds are too small, so the game may skip it.</source>
        <translation>Les limites du maillage sont trop petites&#xa0;: le jeu risque de l&apos;ignorer.</translation>
    </message>
    <message>
        <source>The mesh is scaled to nothing.</source>
        <translation>Le maillage est réduit à rien.</translation>
    </message>
    <message>
        <source>Reset Scale</source>
        <translation>Réinitialiser l&apos;échelle</translation>
    </message>
    <message>
        <source>The mesh&apos;s scale is a mirror, which may turn it inside out in the game.</source>
        <translation>L&apos;échelle du maillage est une symétrie, qui risque de le mettre à l&apos;envers dans le jeu.</translation>
    </message>
    <message>
        <source>Bake Mirror</source>
        <translation>Appliquer la symétrie</translation>
    </message>
    <message>
        <source>A material names a texture that the level does not list.</source>
        <translation>Un matériau nomme une texture que le niveau ne répertorie pas.</translation>
    </message>
    <message>
        <source>Clear It</source>
        <translation>L&apos;effacer</translation>
    </message>
    <message>
        <source>A joint&apos;s name is longer than the 253 characters that the game keeps.</source>
        <translation>Le nom d&apos;une articulation dépasse les 253 caractères que garde le jeu.</translation>
    </message>
    <message>
        <source>The domain&apos;s bounds are too small, so the game may skip what is outside them.</source>
        <translation>Les limites du domaine sont trop petites&#xa0;: le jeu risque d&apos;ignorer ce qui en sort.</translation>
    </message>
    <message>
        <source>The texture path &apos;%1&apos; is longer than the 258 characters that the game keeps.</source>
        <translation>Le chemin de texture «&#xa0;%1&#xa0;» dépasse les 258 caractères que garde le jeu.</translation>
    </message>
    <message>
        <source>The texture &apos;%1&apos; was not found.</source>
        <translation>La texture «&#xa0;%1&#xa0;» est introuvable.</translation>
    </message>
    <message>
        <source>The level has no collision, so Raz would fall through it.</source>
        <translation>Le niveau n&apos;a pas de collision&#xa0;: Raz passerait au travers.</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>Générer</translation>
    </message>
    <message>
        <source>Another entity has the same name, so a script can find only one of them.</source>
        <translation>Une autre entité porte le même nom&#xa0;: un script n&apos;en trouvera qu&apos;une.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>The player start has no floor below it.</source>
        <translation>Le départ du joueur n&apos;a pas de sol en dessous.</translation>
    </message>
    <message>
        <source>Move to Floor</source>
        <translation>Poser au sol</translation>
    </message>
    <message>
        <source>The level has no player start.</source>
        <translation>Le niveau n&apos;a pas de départ du joueur.</translation>
    </message>
    <message>
        <source>Add Start</source>
        <translation>Ajouter un départ</translation>
    </message>
    <message>
        <source>Its transform or bounds are not finite numbers.</source>
        <translation>Sa transformation ou ses limites ne sont pas des nombres finis.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Réinitialiser</translation>
    </message>
    <message>
        <source>The entity points at a mesh or data that its domain does not have.</source>
        <translation>L&apos;entité désigne un maillage ou des données que son domaine n&apos;a pas.</translation>
    </message>
    <message>
        <source>error: %1: %2 [%3]</source>
        <translation>erreur&#xa0;: %1&#xa0;: %2 [%3]</translation>
    </message>
    <message>
        <source>warning: %1: %2 [%3]</source>
        <translation>avertissement&#xa0;: %1&#xa0;: %2 [%3]</translation>
    </message>
    <message>
        <source>Child slots</source>
        <translation>Ordre des enfants</translation>
    </message>
    <message>
        <source>Orders that put the polygons in their cells: %L1 of 40,320.</source>
        <translation>Ordres qui placent les polygones dans leurs cellules&#xa0;: %L1 sur 40 320.</translation>
    </message>
    <message>
        <source>Leaf word</source>
        <translation>Mot de feuille</translation>
    </message>
    <message>
        <source>Trees whose leaves fit it: %L1 of %L2 examined.</source>
        <translation>Arbres dont les feuilles y correspondent&#xa0;: %L1 sur %L2 examinés.</translation>
    </message>
    <message>
        <source>Trees that no known layout fits: %L1 of %L2 examined.</source>
        <translation>Arbres auxquels aucune disposition connue ne correspond&#xa0;: %L1 sur %L2 examinés.</translation>
    </message>
    <message>
        <source>Cube</source>
        <translation>Cube</translation>
    </message>
    <message>
        <source>Trees whose cells fit it: %L1 of %L2 examined.</source>
        <translation>Arbres dont les cellules y correspondent&#xa0;: %L1 sur %L2 examinés.</translation>
    </message>
    <message>
        <source>Root node</source>
        <translation>Nœud racine</translation>
    </message>
    <message>
        <source>Trees with the root first: %L1; last: %L2.</source>
        <translation>Arbres avec la racine en premier&#xa0;: %L1&#xa0;; en dernier&#xa0;: %L2.</translation>
    </message>
    <message>
        <source>Octree tag</source>
        <translation>Étiquette d&apos;octree</translation>
    </message>
    <message>
        <source>Trees that have it: %L1 of %L2.</source>
        <translation>Arbres qui l&apos;ont&#xa0;: %L1 sur %L2.</translation>
    </message>
    <message>
        <source>No-navigation word</source>
        <translation>Mot «&#xa0;sans navigation&#xa0;»</translation>
    </message>
    <message>
        <source>Polygons without navigation that have it: %L1 of %L2.</source>
        <translation>Polygones sans navigation qui l&apos;ont&#xa0;: %L1 sur %L2.</translation>
    </message>
    <message>
        <source>It is damaged: some data lies outside its buffer. Export it again.</source>
        <translation>Il est endommagé&#xa0;: des données sortent de leur tampon. Exportez-le de nouveau.</translation>
    </message>
    <message>
        <source>It is damaged: an accessor has the component type %1.</source>
        <translation>Il est endommagé&#xa0;: un accesseur a le type de composante %1.</translation>
    </message>
    <message>
        <source>It is damaged: an accessor has the type &apos;%1&apos;.</source>
        <translation>Il est endommagé&#xa0;: un accesseur a le type «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>It is damaged: it refers to entry %1 of &apos;%2&apos;, which does not exist.</source>
        <translation>Il est endommagé&#xa0;: il se réfère à l&apos;entrée %1 de «&#xa0;%2&#xa0;», qui n&apos;existe pas.</translation>
    </message>
    <message>
        <source>It is cut short: it has %1 of its %2 bytes.</source>
        <translation>Il est tronqué&#xa0;: il a %1 de ses %2 octets.</translation>
    </message>
    <message>
        <source>It is not glTF, which is JSON in UTF-8: %1 in line %2.</source>
        <translation>Ce n&apos;est pas du glTF, qui est du JSON en UTF-8&#xa0;: %1 à la ligne %2.</translation>
    </message>
    <message>
        <source>Its data is in &apos;%1&apos;, which is missing. Put that file beside it.</source>
        <translation>Ses données sont dans «&#xa0;%1&#xa0;», qui est absent. Placez ce fichier à côté.</translation>
    </message>
    <message>
        <source>It is damaged: a face names a vertex that does not exist.</source>
        <translation>Il est endommagé&#xa0;: une face nomme un sommet inexistant.</translation>
    </message>
    <message>
        <source>These textures were not found, so only their paths were exported: %1.</source>
        <translation>Ces textures sont introuvables, et seuls leurs chemins ont été exportés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>There is no skeleton on or above %1, so the weights were left out.</source>
        <translation>Il n&apos;y a pas de squelette sur %1 ni au-dessus&#xa0;: les poids ont donc été omis.</translation>
    </message>
    <message>
        <source>The points and lines of %1 were left out.</source>
        <translation>Les points et les lignes de %1 ont été omis.</translation>
    </message>
    <message>
        <source>The file has several scenes. Only its main one was imported.</source>
        <translation>Le fichier a plusieurs scènes. Seule la principale a été importée.</translation>
    </message>
    <message>
        <source>The texture of %1 is in a form that cannot be read. Export it as PNG or JPEG.</source>
        <translation>La texture de %1 est dans un format illisible. Exportez-la en PNG ou en JPEG.</translation>
    </message>
    <message>
        <source>Only the colour texture of %1 was kept.</source>
        <translation>Seule la texture de couleur de %1 a été gardée.</translation>
    </message>
    <message>
        <source>It is damaged: node %1 is in its hierarchy twice.</source>
        <translation>Il est endommagé&#xa0;: le nœud %1 figure deux fois dans sa hiérarchie.</translation>
    </message>
    <message>
        <source>It would be larger than the limit of %1 MB. Export a selection.</source>
        <translation>Il dépasserait la limite de %1 Mo. Exportez une sélection.</translation>
    </message>
    <message>
        <source>The scenes that the level refers to were exported by name only.</source>
        <translation>Les scènes auxquelles le niveau se réfère n&apos;ont été exportées que par leur nom.</translation>
    </message>
    <message>
        <source>Blender&apos;s own files cannot be read. In Blender, choose File &gt; Export &gt; glTF 2.0.</source>
        <translation>Les fichiers propres à Blender sont illisibles. Dans Blender, choisissez Fichier &gt; Exporter &gt; glTF 2.0.</translation>
    </message>
    <message>
        <source>This kind of file cannot be imported. Use one of: %1.</source>
        <translation>Ce type de fichier ne peut pas être importé. Utilisez l&apos;un de ceux-ci&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Le fichier est vide.</translation>
    </message>
    <message>
        <source>The scale must be between 0.000001 and 1000000.</source>
        <translation>L&apos;échelle doit être comprise entre 0.000001 et 1000000.</translation>
    </message>
    <message>
        <source>The collision of %1 was made in the editor, and stays as it was. Check that it still fits.</source>
        <translation>La collision de %1 a été faite dans l&apos;éditeur et reste telle quelle. Vérifiez qu&apos;elle convient encore.</translation>
    </message>
    <message>
        <source>These were reshaped in the editor, and now have the file&apos;s geometry again: %1.</source>
        <translation>Ces objets avaient été remodelés dans l&apos;éditeur, et ont repris la géométrie du fichier&#xa0;: %1.</translation>
    </message>
    <message>
        <source>New in the file: %1.</source>
        <translation>Nouveau dans le fichier&#xa0;: %1.</translation>
    </message>
    <message>
        <source>No longer in the file, and removed: %1.</source>
        <translation>Disparu du fichier, et supprimé&#xa0;: %1.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be placed there: the numbers are too large.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas être placé là&#xa0;: les nombres sont trop grands.</translation>
    </message>
    <message>
        <source>Only a box can be a trigger, so these became meshes: %1.</source>
        <translation>Seule une boîte peut être un déclencheur&#xa0;; ces objets sont donc devenus des maillages&#xa0;: %1.</translation>
    </message>
    <message>
        <source>These hang from a joint without being skinned to it, and will not follow it: %1.</source>
        <translation>Ces objets dépendent d&apos;une articulation sans lui être pondérés, et ne la suivront pas&#xa0;: %1.</translation>
    </message>
    <message>
        <source>These share a skeleton with another mesh, and were joined to it: %1.</source>
        <translation>Ces objets partagent un squelette avec un autre maillage, et lui ont été joints&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The mesh that %1 pointed at is no longer beside it.</source>
        <translation>Le maillage que désignait %1 n&apos;est plus à côté.</translation>
    </message>
    <message>
        <source>It cannot be read as a model: %1</source>
        <translation>Il est illisible en tant que modèle&#xa0;: %1</translation>
    </message>
    <message>
        <source>A face of &apos;%1&apos; names a vertex that does not exist.</source>
        <translation>Une face de «&#xa0;%1&#xa0;» nomme un sommet inexistant.</translation>
    </message>
    <message>
        <source>Only the two strongest weights of each vertex were kept in %1.</source>
        <translation>Seuls les deux poids les plus forts de chaque sommet ont été gardés dans %1.</translation>
    </message>
    <message>
        <source>Triangles with a corner that is not a number were left out of %1.</source>
        <translation>Les triangles dont un coin n&apos;est pas un nombre ont été omis de %1.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; reaches more than 100 km from its origin. Import it at a smaller scale.</source>
        <translation>«&#xa0;%1&#xa0;» s&apos;étend à plus de 100 km de son origine. Importez-le à une échelle plus petite.</translation>
    </message>
    <message>
        <source>The normals of %1 pointed against the faces, and were worked out again.</source>
        <translation>Les normales de %1 s&apos;opposaient aux faces, et ont été recalculées.</translation>
    </message>
    <message>
        <source>The visibility tree was removed, because static geometry changed and it could now hide things.</source>
        <translation>L&apos;arbre de visibilité a été supprimé, car la géométrie statique a changé et il pourrait cacher des objets.</translation>
    </message>
    <message>
        <source>The navigation mesh was removed, because the collision that it refers to changed.</source>
        <translation>Le maillage de navigation a été supprimé, car la collision à laquelle il se réfère a changé.</translation>
    </message>
    <message>
        <source>These textures were not found. Put them beside the model: %1.</source>
        <translation>Ces textures sont introuvables. Placez-les à côté du modèle&#xa0;: %1.</translation>
    </message>
    <message>
        <source>These textures cannot be read: %1.</source>
        <translation>Ces textures sont illisibles&#xa0;: %1.</translation>
    </message>
    <message>
        <source>A vertex of &apos;%1&apos; names a joint that does not exist.</source>
        <translation>Un sommet de «&#xa0;%1&#xa0;» nomme une articulation inexistante.</translation>
    </message>
    <message>
        <source>There are no UVs to lay a texture on %1.</source>
        <translation>Il n&apos;y a pas d&apos;UV pour poser une texture sur %1.</translation>
    </message>
    <message>
        <source>The bump-mapping basis of %1 did not come back, since other programs drop it.</source>
        <translation>La base de relief de %1 n&apos;est pas revenue, car les autres programmes la perdent.</translation>
    </message>
    <message>
        <source>Its objects are nested more than %1 deep. Flatten the hierarchy.</source>
        <translation>Ses objets sont imbriqués sur plus de %1 niveaux. Aplatissez la hiérarchie.</translation>
    </message>
    <message>
        <source>A custom property &apos;%1&apos; is damaged. Delete it, or export again. %2</source>
        <translation>Une propriété personnalisée «&#xa0;%1&#xa0;» est endommagée. Supprimez-la, ou exportez de nouveau. %2</translation>
    </message>
    <message>
        <source>The custom property &apos;%1&apos; is &apos;%2&apos;, but must be a number such as 0x03000000.</source>
        <translation>La propriété personnalisée «&#xa0;%1&#xa0;» vaut «&#xa0;%2&#xa0;», mais doit être un nombre tel que 0x03000000.</translation>
    </message>
    <message>
        <source>A PLB holds only Latin-1, so other characters in the script of %1 became codes.</source>
        <translation>Un PLB ne contient que du Latin-1&#xa0;: les autres caractères du script de %1 sont devenus des codes.</translation>
    </message>
    <message>
        <source>An entity cannot be mirrored, sheared or flat, so that was left out of %1.</source>
        <translation>Une entité ne peut être ni en miroir, ni cisaillée, ni plate&#xa0;: cela a été omis pour %1.</translation>
    </message>
    <message>
        <source>A mesh can have at most %1 skeletons.</source>
        <translation>Un maillage a au plus %1 squelettes.</translation>
    </message>
    <message>
        <source>A skeleton can have at most %1 joints.</source>
        <translation>Un squelette a au plus %1 articulations.</translation>
    </message>
    <message>
        <source>Textures found neither beside the level nor in the game (%1): %2</source>
        <translation>Textures introuvables, à côté du niveau comme dans le jeu (%1)&#xa0;: %2</translation>
    </message>
    <message>
        <source>Textures not found beside the level, and no game folder is set (%1): %2</source>
        <translation>Textures introuvables à côté du niveau, et aucun dossier de jeu n&apos;est défini (%1)&#xa0;: %2</translation>
    </message>
    <message>
        <source>The referenced scene &apos;%1&apos; was not found.</source>
        <translation>La scène référencée «&#xa0;%1&#xa0;» est introuvable.</translation>
    </message>
    <message>
        <source>This pack holds textures and models, but no level. Browse it in the Game panel, or unpack it with &quot;psyedit-cli extract&quot;.</source>
        <translation>Ce paquet contient des textures et des modèles, mais aucun niveau. Parcourez-le dans l&apos;explorateur du jeu, ou extrayez-le avec «&#xa0;psyedit-cli extract&#xa0;».</translation>
    </message>
    <message>
        <source>A mesh can have at most %1 blend shapes.</source>
        <translation>Un maillage a au plus %1 formes de fusion.</translation>
    </message>
    <message>
        <source>These objects were changed by another program, so their editor settings were not applied: %1</source>
        <translation>Ces objets ont été modifiés par un autre programme, et leurs réglages d&apos;éditeur n&apos;ont pas été appliqués&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 The level is whole, but without its shape parameters, locks, links and level settings.</source>
        <translation>%1 Le niveau est entier, mais sans ses paramètres de formes, ses verrous, ses liens ni ses réglages.</translation>
    </message>
    <message>
        <source>Its folder does not exist.</source>
        <translation>Son dossier n&apos;existe pas.</translation>
    </message>
    <message>
        <source>domain</source>
        <translation>domaine</translation>
    </message>
    <message>
        <source>mesh</source>
        <translation>maillage</translation>
    </message>
    <message>
        <source>entity</source>
        <translation>entité</translation>
    </message>
    <message>
        <source>trigger</source>
        <translation>déclencheur</translation>
    </message>
    <message>
        <source>light</source>
        <translation>lumière</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 et %2 de plus</translation>
    </message>
    <message>
        <source>It is damaged at offset %1: %2.</source>
        <translation>Il est endommagé à la position %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>It is not a side file that this version of PsyEdit can read.</source>
        <translation>Ce n&apos;est pas un fichier annexe lisible par cette version de PsyEdit.</translation>
    </message>
    <message>
        <source>The root domain cannot be deleted.</source>
        <translation>Le domaine racine ne peut pas être supprimé.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot go inside itself.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas aller dans lui-même.</translation>
    </message>
    <message>
        <source>The entity &apos;%1&apos; points at the mesh &apos;%2&apos;, so both must stay directly in a domain.</source>
        <translation>L&apos;entité «&#xa0;%1&#xa0;» désigne le maillage «&#xa0;%2&#xa0;»&#xa0;: tous deux doivent rester directement dans un domaine.</translation>
    </message>
    <message>
        <source>The %1 &apos;%2&apos; cannot hold the %3 &apos;%4&apos;. Domains hold domains, meshes and entities; meshes hold meshes, triggers and lights.</source>
        <translation>«&#xa0;%2&#xa0;» (%1) ne peut pas contenir «&#xa0;%4&#xa0;» (%3). Un domaine contient des domaines, des maillages et des entités&#xa0;; un maillage contient des maillages, des déclencheurs et des lumières.</translation>
    </message>
    <message>
        <source>Nodes can be nested at most %1 deep.</source>
        <translation>Les nœuds s&apos;imbriquent sur %1 niveaux au plus.</translation>
    </message>
    <message>
        <source>The root domain cannot be grouped.</source>
        <translation>Le domaine racine ne peut pas être groupé.</translation>
    </message>
    <message>
        <source>A trigger cannot be named &apos;%1&apos;, which has a meaning of its own in a PLB.</source>
        <translation>Un déclencheur ne peut pas s&apos;appeler «&#xa0;%1&#xa0;», qui a un sens particulier dans un PLB.</translation>
    </message>
    <message>
        <source>The clipboard comes from another version of PsyEdit.</source>
        <translation>Le presse-papiers vient d&apos;une autre version de PsyEdit.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has a skeleton or skin, so it cannot be mirrored or sheared.</source>
        <translation>«&#xa0;%1&#xa0;» a un squelette ou des poids&#xa0;: il ne peut être ni mis en miroir ni cisaillé.</translation>
    </message>
    <message>
        <source>The %1 &apos;%2&apos; cannot be mirrored or sheared: the format has no way to store that. Scale it evenly or along its own axes.</source>
        <translation>«&#xa0;%2&#xa0;» (%1) n&apos;admet ni miroir ni cisaillement&#xa0;: le format ne peut pas les stocker. Changez son échelle uniformément ou selon ses propres axes.</translation>
    </message>
    <message>
        <source>A domain has no transform of its own.</source>
        <translation>Un domaine n&apos;a pas de transformation propre.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be scaled to nothing.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas être réduit à rien.</translation>
    </message>
    <message>
        <source>Left out, because other textures are laid over them: %1.</source>
        <translation>Omises, car d&apos;autres textures les recouvrent&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Left out, because they tile or scroll and the game cannot repeat a texture inside an atlas: %1.</source>
        <translation>Omises, car elles se répètent ou défilent, et le jeu ne peut pas répéter une texture dans un atlas&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Left out, because they are missing or are the game&apos;s own, which are never copied: %1.</source>
        <translation>Omises, car elles sont absentes ou appartiennent au jeu, dont rien n&apos;est copié&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Left out, because they are animated or too large for a sheet: %1.</source>
        <translation>Omises, car elles sont animées ou trop grandes pour une planche&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Sheets made: %1.</source>
        <translation>Planches créées&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Meshes that keep the levels of detail that they had: %1.</source>
        <translation>Maillages qui gardent leurs niveaux de détail&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Meshes that are as simple as they can be already: %1.</source>
        <translation>Maillages déjà aussi simples que possible&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 static meshes were joined as &apos;%2&apos;.</source>
        <translation>%1 maillages statiques ont été réunis en «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>This is not a DDS image.</source>
        <translation>Ce n&apos;est pas une image DDS.</translation>
    </message>
    <message>
        <source>The image file ends too soon.</source>
        <translation>Le fichier image se termine trop tôt.</translation>
    </message>
    <message>
        <source>It is there already with other content, and was kept.</source>
        <translation>Il existe déjà avec un autre contenu, et a été gardé.</translation>
    </message>
    <message>
        <source>Extracted to %1. Scenes: %2. Textures: %3.</source>
        <translation>Extrait dans %1. Scènes&#xa0;: %2. Textures&#xa0;: %3.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; was written, but cannot be opened: %2</source>
        <translation>«&#xa0;%1&#xa0;» a été écrit, mais ne peut pas être ouvert&#xa0;: %2</translation>
    </message>
    <message>
        <source>texture &apos;%1&apos;: %2</source>
        <translation>texture «&#xa0;%1&#xa0;»&#xa0;: %2</translation>
    </message>
    <message>
        <source>This is not the game&apos;s folder. Choose the one that holds %1.</source>
        <translation>Ce n&apos;est pas le dossier du jeu. Choisissez celui qui contient %1.</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Camp</source>
        <translation>Camp</translation>
    </message>
    <message>
        <source>Basic Braining</source>
        <translation>Entraînement de base</translation>
    </message>
    <message>
        <source>Brain Tumbler</source>
        <translation>Culbuteur cérébral</translation>
    </message>
    <message>
        <source>Sasha&apos;s Shooting Gallery</source>
        <translation>Stand de tir de Sasha</translation>
    </message>
    <message>
        <source>Milla&apos;s Dance Party</source>
        <translation>Soirée dansante de Milla</translation>
    </message>
    <message>
        <source>Lair of the Lungfish</source>
        <translation>Antre du dipneuste</translation>
    </message>
    <message>
        <source>Lungfishopolis</source>
        <translation>Lungfishopolis</translation>
    </message>
    <message>
        <source>Asylum</source>
        <translation>Asile</translation>
    </message>
    <message>
        <source>The Milkman Conspiracy</source>
        <translation>Le complot du laitier</translation>
    </message>
    <message>
        <source>Gloria&apos;s Theater</source>
        <translation>Théâtre de Gloria</translation>
    </message>
    <message>
        <source>Waterloo World</source>
        <translation>Monde de Waterloo</translation>
    </message>
    <message>
        <source>Black Velvetopia</source>
        <translation>Velvetopia noire</translation>
    </message>
    <message>
        <source>Meat Circus</source>
        <translation>Cirque de viande</translation>
    </message>
    <message>
        <source>Octree conventions: %1. They are the defaults, which are guesses: give the game&apos;s folder to learn them from it.</source>
        <translation>Conventions d&apos;octree&#xa0;: %1. Ce sont celles par défaut, qui sont des suppositions&#xa0;: indiquez le dossier du jeu pour les en déduire.</translation>
    </message>
    <message>
        <source>No known leaf layout fits this install&apos;s octrees, so collision built for it would not work. Please send the report of Help &gt; Verify Game Files, or of &quot;psyedit-cli verify-game&quot;, with a bug report.</source>
        <translation>Aucune disposition de feuille connue ne correspond aux octrees de cette installation&#xa0;: une collision construite pour elle ne fonctionnerait pas. Merci de joindre à un rapport de bogue celui d&apos;Aide &gt; Vérifier les fichiers du jeu, ou de «&#xa0;psyedit-cli verify-game&#xa0;».</translation>
    </message>
    <message>
        <source>Octree conventions: %1. They were learned from %2.</source>
        <translation>Conventions d&apos;octree&#xa0;: %1. Elles ont été déduites de %2.</translation>
    </message>
    <message>
        <source>The install leaves these undecided: %1.</source>
        <translation>L&apos;installation ne tranche pas ces points&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Collision is written in the single-cell form, which fits every cube and slot order.</source>
        <translation>La collision est écrite à cellule unique, ce qui convient à tout cube et à tout ordre des enfants.</translation>
    </message>
    <message>
        <source>leaf %1, cube %2, slots %3, root %4, tag %5, no-navigation word %6</source>
        <translation>feuille %1, cube %2, ordre %3, racine %4, étiquette %5, mot sans navigation %6</translation>
    </message>
    <message>
        <source>&apos;%1&apos;: %2</source>
        <translation>«&#xa0;%1&#xa0;»&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 (at offset %2)</source>
        <translation>%1 (à la position %2)</translation>
    </message>
    <message>
        <source>the data ends too soon: %1 bytes are needed, and %2 are left</source>
        <translation>les données se terminent trop tôt&#xa0;: il faut %1 octets, et il en reste %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was expected</source>
        <translation>«&#xa0;%1&#xa0;» était attendu</translation>
    </message>
    <message>
        <source>the layout of textures of type %1 is not known</source>
        <translation>la disposition des textures de type %1 est inconnue</translation>
    </message>
    <message>
        <source>pixel format %1 is not known</source>
        <translation>le format de pixel %1 est inconnu</translation>
    </message>
    <message>
        <source>%1 mips are too many for its size</source>
        <translation>%1 mips, c&apos;est trop pour sa taille</translation>
    </message>
    <message>
        <source>the animation has no frames</source>
        <translation>l&apos;animation n&apos;a pas d&apos;images</translation>
    </message>
    <message>
        <source>texture &apos;%1&apos;: %2. A pack of the 2005 release stores no texture sizes, so what follows it cannot be read.</source>
        <translation>texture «&#xa0;%1&#xa0;»&#xa0;: %2. Un paquet de l&apos;édition 2005 ne stocke pas la taille des textures&#xa0;: la suite est donc illisible.</translation>
    </message>
    <message>
        <source>it has more than %1 languages</source>
        <translation>il a plus de %1 langues</translation>
    </message>
    <message>
        <source>pack version %1 is not known</source>
        <translation>la version de paquet %1 est inconnue</translation>
    </message>
    <message>
        <source>This is not a level pack, which starts with &quot;PPAK&quot;.</source>
        <translation>Ce n&apos;est pas un paquet de niveau, qui commence par «&#xa0;PPAK&#xa0;».</translation>
    </message>
    <message>
        <source>The image has no pixels.</source>
        <translation>L&apos;image n&apos;a pas de pixels.</translation>
    </message>
    <message>
        <source>The image is %1 × %2 pixels. Make it smaller: the limit is %3 to a side and %4 million in all.</source>
        <translation>L&apos;image fait %1 × %2 pixels. Réduisez-la&#xa0;: la limite est de %3 par côté et de %4 millions en tout.</translation>
    </message>
    <message>
        <source>The image has fewer pixels than its size needs.</source>
        <translation>L&apos;image a moins de pixels que sa taille n&apos;en demande.</translation>
    </message>
    <message>
        <source>Domains</source>
        <translation>Domaines</translation>
    </message>
    <message>
        <source>Meshes</source>
        <translation>Maillages</translation>
    </message>
    <message>
        <source>Fragments</source>
        <translation>Fragments</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>Sommets</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Triangles</translation>
    </message>
    <message>
        <source>Collision triangles</source>
        <translation>Triangles de collision</translation>
    </message>
    <message>
        <source>Entities</source>
        <translation>Entités</translation>
    </message>
    <message>
        <source>Lights</source>
        <translation>Lumières</translation>
    </message>
    <message>
        <source>Triggers</source>
        <translation>Déclencheurs</translation>
    </message>
    <message>
        <source>Joints</source>
        <translation>Articulations</translation>
    </message>
    <message>
        <source>Textures</source>
        <translation>Textures</translation>
    </message>
    <message>
        <source>Navigation polygons</source>
        <translation>Polygones de navigation</translation>
    </message>
    <message>
        <source>This is not a PNG, JPEG, TGA, BMP or DDS image, or its header is damaged.</source>
        <translation>Ce n&apos;est pas une image PNG, JPEG, TGA, BMP ou DDS, ou son en-tête est endommagé.</translation>
    </message>
    <message>
        <source>The image is damaged (%1).</source>
        <translation>L&apos;image est endommagée (%1).</translation>
    </message>
    <message>
        <source>it is written back with other bytes (at offset %1)</source>
        <translation>elle est réécrite avec d&apos;autres octets (à la position %1)</translation>
    </message>
    <message>
        <source>%1 bytes follow the last scene</source>
        <translation>%1 octets suivent la dernière scène</translation>
    </message>
    <message>
        <source>it holds no packs</source>
        <translation>il ne contient aucun paquet</translation>
    </message>
    <message>
        <source>%1, %2, from offset %3: %4</source>
        <translation>%1, %2, depuis la position %3&#xa0;: %4</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>Paquets</translation>
    </message>
    <message>
        <source>textures %1, scenes %2, identical %3</source>
        <translation>textures %1, scènes %2, identiques %3</translation>
    </message>
    <message>
        <source>level: vertices %1, triangles %2, collision triangles %3, entities %4</source>
        <translation>niveau&#xa0;: sommets %1, triangles %2, triangles de collision %3, entités %4</translation>
    </message>
    <message>
        <source>Usual values of the fields that are unknown or only likely</source>
        <translation>Valeurs habituelles des champs inconnus ou seulement probables</translation>
    </message>
    <message>
        <source>PsyEdit %1, verify-game</source>
        <translation>PsyEdit %1, verify-game</translation>
    </message>
    <message>
        <source>Packs %1, textures %2, scenes %3: identical %4, skipped %5. Failures: %6.</source>
        <translation>Paquets %1, textures %2, scènes %3&#xa0;: identiques %4, ignorées %5. Échecs&#xa0;: %6.</translation>
    </message>
    <message>
        <source>Octree conventions</source>
        <translation>Conventions d&apos;octree</translation>
    </message>
    <message>
        <source>none</source>
        <translation>aucun</translation>
    </message>
    <message>
        <source>%1: %2. %3</source>
        <translation>%1&#xa0;: %2. %3</translation>
    </message>
    <message>
        <source>%1: undecided, using %2. Candidates: %3. %4</source>
        <translation>%1&#xa0;: non tranché, %2 est utilisé. Candidats&#xa0;: %3. %4</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>Échecs</translation>
    </message>
    <message>
        <source>In all scenes</source>
        <translation>Dans toutes les scènes</translation>
    </message>
    <message>
        <source>the layout of an affector of type %1 is not known</source>
        <translation>la disposition d&apos;un affecteur de type %1 est inconnue</translation>
    </message>
    <message>
        <source>this is version %1, and the game loads only %2 to %3</source>
        <translation>c&apos;est la version %1, et le jeu ne charge que les versions %2 à %3</translation>
    </message>
    <message>
        <source>the text of &apos;%1&apos; does not end with a NUL</source>
        <translation>le texte de «&#xa0;%1&#xa0;» ne se termine pas par un NUL</translation>
    </message>
    <message>
        <source>the count of %1 for &apos;%2&apos; is more than the file can hold</source>
        <translation>le compte de %1 pour «&#xa0;%2&#xa0;» dépasse ce que le fichier peut contenir</translation>
    </message>
    <message>
        <source>the file ends too soon: &apos;%1&apos; needs %2 bytes, and %3 are left</source>
        <translation>le fichier se termine trop tôt&#xa0;: «&#xa0;%1&#xa0;» demande %2 octets, et il en reste %3</translation>
    </message>
    <message>
        <source>records are nested more than %1 deep</source>
        <translation>les enregistrements sont imbriqués sur plus de %1 niveaux</translation>
    </message>
    <message>
        <source>%1: %2 (at offset %3)</source>
        <translation>%1&#xa0;: %2 (à la position %3)</translation>
    </message>
    <message>
        <source>the name &apos;%1&apos; has a meaning of its own in a PLB</source>
        <translation>le nom «&#xa0;%1&#xa0;» a un sens particulier dans un PLB</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has %2 entries, where the format has room for %3</source>
        <translation>«&#xa0;%1&#xa0;» a %2 entrées, là où le format a de la place pour %3</translation>
    </message>
    <message>
        <source>The graphics driver refused a shader: %1</source>
        <translation>Le pilote graphique a refusé un shader&#xa0;: %1</translation>
    </message>
    <message>
        <source>PsyEdit needs OpenGL 3.3, which this display does not offer. Update the graphics driver, or use psyedit-cli, which needs no display.</source>
        <translation>PsyEdit a besoin d&apos;OpenGL 3.3, que cet affichage n&apos;offre pas. Mettez à jour le pilote graphique, ou utilisez psyedit-cli, qui se passe d&apos;affichage.</translation>
    </message>
    <message>
        <source>New level</source>
        <translation>Nouveau niveau</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sans titre</translation>
    </message>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>Il n&apos;y a pas assez de mémoire pour cela.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is too large, or divides by zero.</source>
        <translation>«&#xa0;%1&#xa0;» est trop grand, ou divise par zéro.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a number or a sum such as 2*(3+1.5).</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est ni un nombre ni un calcul tel que 2*(3+1,5).</translation>
    </message>
    <message>
        <source>The comma in &apos;%1&apos; could mark decimals or thousands. Use a point for decimals, and nothing for thousands.</source>
        <translation>La virgule de «&#xa0;%1&#xa0;» peut marquer des décimales ou des milliers. Utilisez un point pour les décimales, et rien pour les milliers.</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Ajouter %1</translation>
    </message>
    <message>
        <source>Add Trigger</source>
        <translation>Ajouter un déclencheur</translation>
    </message>
    <message>
        <source>%1 × %2, height %3</source>
        <translation>%1 × %2, hauteur %3</translation>
    </message>
    <message>
        <source>Extrude Faces</source>
        <translation>Extruder les faces</translation>
    </message>
    <message>
        <source>Delete Faces</source>
        <translation>Supprimer les faces</translation>
    </message>
    <message>
        <source>Detach Faces</source>
        <translation>Détacher les faces</translation>
    </message>
    <message>
        <source>Move Faces</source>
        <translation>Déplacer les faces</translation>
    </message>
    <message>
        <source>Ctrl: turn snapping on or off</source>
        <translation>Ctrl&#xa0;: inverser l&apos;aimant</translation>
    </message>
    <message>
        <source>Drag: move the faces · Shift+drag: extrude them</source>
        <translation>Glisser&#xa0;: déplacer les faces · Maj+glisser&#xa0;: les extruder</translation>
    </message>
    <message>
        <source>Click or sweep: select faces · Shift: add · Ctrl: toggle · Ctrl+Shift: single triangles · Shift+drag an arrow: extrude · Delete: delete</source>
        <translation>Clic ou balayage&#xa0;: choisir des faces · Maj&#xa0;: ajouter · Ctrl&#xa0;: basculer · Ctrl+Maj&#xa0;: triangles seuls · Maj+glisser une flèche&#xa0;: extruder · Suppr&#xa0;: supprimer</translation>
    </message>
    <message>
        <source>Spot light</source>
        <translation>Projecteur</translation>
    </message>
    <message>
        <source>Point light</source>
        <translation>Lumière ponctuelle</translation>
    </message>
    <message>
        <source>Click a surface: place %1 · Ctrl: turn snapping on or off</source>
        <translation>Clic sur une surface&#xa0;: placer %1 · Ctrl&#xa0;: inverser l&apos;aimant</translation>
    </message>
    <message>
        <source>%1 units · %2 m · %3 × Raz</source>
        <translation>%1 unités · %2 m · %3 × Raz</translation>
    </message>
    <message>
        <source>%1 across, %2 up</source>
        <translation>%1 de large, %2 de haut</translation>
    </message>
    <message>
        <source>Drag between two points: measure · Click: leave the figure there · Click its feet: take it away</source>
        <translation>Glisser entre deux points&#xa0;: mesurer · Clic&#xa0;: y laisser la silhouette · Clic sur ses pieds&#xa0;: la retirer</translation>
    </message>
    <message>
        <source>Shift: both sides · Ctrl: turn snapping on or off</source>
        <translation>Maj&#xa0;: des deux côtés · Ctrl&#xa0;: inverser l&apos;aimant</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Redimensionner</translation>
    </message>
    <message>
        <source>Drag: move this face · Shift: both sides · Ctrl: turn snapping on or off</source>
        <translation>Glisser&#xa0;: déplacer cette face · Maj&#xa0;: des deux côtés · Ctrl&#xa0;: inverser l&apos;aimant</translation>
    </message>
    <message>
        <source>Click: select · Drag a face&apos;s dot: resize</source>
        <translation>Clic&#xa0;: sélectionner · Glisser le point d&apos;une face&#xa0;: redimensionner</translation>
    </message>
    <message>
        <source>Resize Collision Bounds</source>
        <translation>Redimensionner les limites de collision</translation>
    </message>
    <message>
        <source>Resize SSECube</source>
        <translation>Redimensionner le SSECube</translation>
    </message>
    <message>
        <source>Click a mesh that has collision</source>
        <translation>Cliquez sur un maillage qui a une collision</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is locked, so it was left as it is.</source>
        <translation>«&#xa0;%1&#xa0;» est verrouillé, et reste donc tel quel.</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Pente</translation>
    </message>
    <message>
        <source>Walkable, up to 45°</source>
        <translation>Praticable, jusqu&apos;à 45°</translation>
    </message>
    <message>
        <source>Too steep</source>
        <translation>Trop raide</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Mur</translation>
    </message>
    <message>
        <source>Faces down</source>
        <translation>Tourné vers le bas</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>Orientation</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Arrière</translation>
    </message>
    <message>
        <source>Ground material</source>
        <translation>Matériau du sol</translation>
    </message>
    <message>
        <source>Polygons in a leaf</source>
        <translation>Polygones par feuille</translation>
    </message>
    <message>
        <source>Cell depth</source>
        <translation>Profondeur des cellules</translation>
    </message>
    <message>
        <source>SSECube</source>
        <translation>SSECube</translation>
    </message>
    <message>
        <source>Collision bounds</source>
        <translation>Limites de collision</translation>
    </message>
    <message>
        <source>Outside the cube or bounds</source>
        <translation>Hors du cube ou des limites</translation>
    </message>
    <message>
        <source>Cell that cannot be read</source>
        <translation>Cellule illisible</translation>
    </message>
    <message>
        <source>Delete Collision Polygons</source>
        <translation>Supprimer des polygones de collision</translation>
    </message>
    <message>
        <source>Polygon %1 · slope %2° · material %3</source>
        <translation>Polygone %1 · pente %2° · matériau %3</translation>
    </message>
    <message>
        <source>Click or drag: pick polygons (%L1 now) · Shift: add · Ctrl: toggle · Ctrl+A: whole mesh</source>
        <translation>Clic ou glisser&#xa0;: choisir des polygones (%L1) · Maj&#xa0;: ajouter · Ctrl&#xa0;: basculer · Ctrl+A&#xa0;: tout le maillage</translation>
    </message>
    <message>
        <source>%1 · depth %2</source>
        <translation>%1 · profondeur %2</translation>
    </message>
    <message>
        <source>Click a cell: light up its polygons · Click again: the node above</source>
        <translation>Clic sur une cellule&#xa0;: éclairer ses polygones · Autre clic&#xa0;: le nœud au-dessus</translation>
    </message>
    <message>
        <source>Leaf %1: out of range</source>
        <translation>Feuille %1&#xa0;: hors limites</translation>
    </message>
    <message>
        <source>Node %1: out of range or repeated</source>
        <translation>Nœud %1&#xa0;: hors limites ou répété</translation>
    </message>
    <message>
        <source>Leaf %1, polygons: %2</source>
        <translation>Feuille %1, polygones&#xa0;: %2</translation>
    </message>
    <message>
        <source>Node %1, cells: %2</source>
        <translation>Nœud %1, cellules&#xa0;: %2</translation>
    </message>
    <message>
        <source>Ray probe</source>
        <translation>Sonde à rayon</translation>
    </message>
    <message>
        <source>Sphere probe</source>
        <translation>Sonde à sphère</translation>
    </message>
    <message>
        <source>Cells visited: %L1</source>
        <translation>Cellules visitées&#xa0;: %L1</translation>
    </message>
    <message>
        <source>Polygons tested: %L1 of %L2 (%L3%)</source>
        <translation>Polygones testés&#xa0;: %L1 sur %L2 (%L3 %)</translation>
    </message>
    <message>
        <source>Polygons hit: %L1</source>
        <translation>Polygones touchés&#xa0;: %L1</translation>
    </message>
    <message>
        <source>There is a polygon here that the tree does not find</source>
        <translation>Il y a ici un polygone que l&apos;arbre ne trouve pas</translation>
    </message>
    <message>
        <source>Click: a ray straight down · Drag: a ray from head height to the pointer</source>
        <translation>Clic&#xa0;: un rayon vers le bas · Glisser&#xa0;: un rayon de la hauteur de la tête au pointeur</translation>
    </message>
    <message>
        <source>Click or drag: place the sphere</source>
        <translation>Clic ou glisser&#xa0;: placer la sphère</translation>
    </message>
    <message>
        <source>Walking · Escape to stop</source>
        <translation>Marche · Échap pour arrêter</translation>
    </message>
    <message>
        <source>On a slope of %1°</source>
        <translation>Sur une pente de %1°</translation>
    </message>
    <message>
        <source>There is no floor below the start</source>
        <translation>Il n&apos;y a pas de sol sous le départ</translation>
    </message>
    <message>
        <source>Sliding: too steep</source>
        <translation>Glissade&#xa0;: trop raide</translation>
    </message>
    <message>
        <source>In the air</source>
        <translation>En l&apos;air</translation>
    </message>
    <message>
        <source>Falls out of the level: %1</source>
        <translation>Chutes hors du niveau&#xa0;: %1</translation>
    </message>
    <message>
        <source>Keys at W A S D, or arrows: run · Space: jump · Shift: slowly · Drag, or Q and E: look · R: restart · Escape: stop</source>
        <translation>Touches Z Q S D (AZERTY) ou flèches&#xa0;: courir · Espace&#xa0;: sauter · Maj&#xa0;: lentement · Glisser, ou A et E&#xa0;: regarder · R&#xa0;: recommencer · Échap&#xa0;: arrêter</translation>
    </message>
    <message>
        <source>%1 · Type a number, then Enter · Esc: cancel</source>
        <translation>%1 · Tapez un nombre, puis Entrée · Échap&#xa0;: annuler</translation>
    </message>
    <message>
        <source>Duplicate and Move</source>
        <translation>Dupliquer et déplacer</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Déplacer</translation>
    </message>
    <message>
        <source>Ctrl: do not snap</source>
        <translation>Ctrl&#xa0;: sans aimant</translation>
    </message>
    <message>
        <source>Ctrl: snap</source>
        <translation>Ctrl&#xa0;: aimanter</translation>
    </message>
    <message>
        <source>Drag: move · Shift+drag: move a copy · Ctrl: turn snapping on or off</source>
        <translation>Glisser&#xa0;: déplacer · Maj+glisser&#xa0;: déplacer une copie · Ctrl&#xa0;: inverser l&apos;aimant</translation>
    </message>
    <message>
        <source>Click: select · Drag an arrow, a square or the middle: move</source>
        <translation>Clic&#xa0;: sélectionner · Glisser une flèche, un carré ou le centre&#xa0;: déplacer</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Pivoter</translation>
    </message>
    <message>
        <source>Drag: rotate · Ctrl: turn snapping on or off</source>
        <translation>Glisser&#xa0;: pivoter · Ctrl&#xa0;: inverser l&apos;aimant</translation>
    </message>
    <message>
        <source>Click: select · Drag a ring: rotate · Drag inside the rings: roll freely</source>
        <translation>Clic&#xa0;: sélectionner · Glisser un anneau&#xa0;: pivoter · Glisser dans les anneaux&#xa0;: rouler librement</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Échelle</translation>
    </message>
    <message>
        <source>Drag: scale · Through the middle: mirror · Ctrl: turn snapping on or off</source>
        <translation>Glisser&#xa0;: changer l&apos;échelle · À travers le centre&#xa0;: miroir · Ctrl&#xa0;: inverser l&apos;aimant</translation>
    </message>
    <message>
        <source>Click: select · Drag an arm: scale along it · Drag the middle: scale evenly</source>
        <translation>Clic&#xa0;: sélectionner · Glisser un bras&#xa0;: étirer · Glisser le centre&#xa0;: échelle uniforme</translation>
    </message>
    <message>
        <source>Release to select · Shift: add · Ctrl: toggle · Esc: cancel</source>
        <translation>Relâchez pour sélectionner · Maj&#xa0;: ajouter · Ctrl&#xa0;: basculer · Échap&#xa0;: annuler</translation>
    </message>
    <message>
        <source>Click or drag: select · Click again: next behind · Shift: add · Ctrl: toggle</source>
        <translation>Clic ou glisser&#xa0;: sélectionner · Autre clic&#xa0;: l&apos;objet derrière · Maj&#xa0;: ajouter · Ctrl&#xa0;: basculer</translation>
    </message>
    <message>
        <source>What had nothing below it stayed where it was.</source>
        <translation>Ce qui n&apos;avait rien en dessous est resté en place.</translation>
    </message>
    <message>
        <source>Keys at W A S D: fly · Q and E: down and up · Shift: faster · Wheel: speed, now %1</source>
        <translation>Touches Z Q S D (AZERTY)&#xa0;: voler · A et E&#xa0;: descendre et monter · Maj&#xa0;: plus vite · Molette&#xa0;: vitesse, actuellement %1</translation>
    </message>
    <message>
        <source>Click an axis: look along it · Drag: orbit · Click below: change the projection</source>
        <translation>Clic sur un axe&#xa0;: regarder selon lui · Glisser&#xa0;: orbiter · Clic en dessous&#xa0;: changer de projection</translation>
    </message>
    <message>
        <source>%1 · Middle or Alt+drag: orbit, with Shift: pan · Right: fly</source>
        <translation>%1 · Milieu ou Alt+glisser&#xa0;: orbiter, avec Maj&#xa0;: décaler · Droit&#xa0;: voler</translation>
    </message>
    <message>
        <source>Perspective</source>
        <translation>Perspective</translation>
    </message>
    <message>
        <source>Orthographic</source>
        <translation>Orthographique</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Édition</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>A&amp;jouter</translation>
    </message>
    <message>
        <source>&amp;Object</source>
        <translation>&amp;Objet</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Vue</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>Aff&amp;icher</translation>
    </message>
    <message>
        <source>&amp;Collision</source>
        <translation>&amp;Collision</translation>
    </message>
    <message>
        <source>O&amp;ptimise</source>
        <translation>O&amp;ptimiser</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>Je&amp;u</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>Fe&amp;nêtre</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Ai&amp;de</translation>
    </message>
    <message>
        <source>Make Array</source>
        <translation>Créer un réseau</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Pas</translation>
    </message>
    <message>
        <source>Turn, in degrees</source>
        <translation>Rotation, en degrés</translation>
    </message>
    <message>
        <source>Turn about X and Z</source>
        <translation>Rotation autour de X et Z</translation>
    </message>
    <message>
        <source>Make Array…</source>
        <translation>Créer un réseau…</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>Déclencheur</translation>
    </message>
    <message>
        <source>Edit Faces</source>
        <translation>Modifier les faces</translation>
    </message>
    <message>
        <source>Faces</source>
        <translation>Faces</translation>
    </message>
    <message>
        <source>Extrude by One Grid Step</source>
        <translation>Extruder d&apos;un pas de grille</translation>
    </message>
    <message>
        <source>Ruler and Raz-Sized Figure</source>
        <translation>Règle et silhouette à la taille de Raz</translation>
    </message>
    <message>
        <source>Turn On Baked Light</source>
        <translation>Activer la lumière précalculée</translation>
    </message>
    <message>
        <source>Baked light</source>
        <translation>Lumière précalculée</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Intensité</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Portée</translation>
    </message>
    <message>
        <source>Bake</source>
        <translation>Précalculer</translation>
    </message>
    <message>
        <source>Replace its colours</source>
        <translation>Remplacer ses couleurs</translation>
    </message>
    <message>
        <source>Multiply its colours</source>
        <translation>Multiplier ses couleurs</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Jamais</translation>
    </message>
    <message>
        <source>Casts shadows</source>
        <translation>Projette des ombres</translation>
    </message>
    <message>
        <source>Baked light is off, so the game will show meshes that have none of their own flat.</source>
        <translation>La lumière précalculée est désactivée&#xa0;: le jeu montrera sans relief les maillages qui n&apos;ont pas la leur.</translation>
    </message>
    <message>
        <source>Bake to see the light. Exporting to the game bakes it in any case.</source>
        <translation>Précalculez pour voir la lumière. L&apos;export vers le jeu le fait de toute façon.</translation>
    </message>
    <message>
        <source>Baking…</source>
        <translation>Précalcul…</translation>
    </message>
    <message>
        <source>The light is up to date.</source>
        <translation>La lumière est à jour.</translation>
    </message>
    <message>
        <source>The level has changed since it was baked.</source>
        <translation>Le niveau a changé depuis le précalcul.</translation>
    </message>
    <message>
        <source>Bake again after each change</source>
        <translation>Recalculer après chaque modification</translation>
    </message>
    <message>
        <source>Use baked light in this level</source>
        <translation>Précalculer la lumière de ce niveau</translation>
    </message>
    <message>
        <source>Sun direction</source>
        <translation>Direction du soleil</translation>
    </message>
    <message>
        <source>Sun height</source>
        <translation>Hauteur du soleil</translation>
    </message>
    <message>
        <source>Sun strength</source>
        <translation>Intensité du soleil</translation>
    </message>
    <message>
        <source>Sun colour</source>
        <translation>Couleur du soleil</translation>
    </message>
    <message>
        <source>Sky strength</source>
        <translation>Intensité du ciel</translation>
    </message>
    <message>
        <source>Sky colour</source>
        <translation>Couleur du ciel</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Rebond</translation>
    </message>
    <message>
        <source>Smallest detail</source>
        <translation>Plus petit détail</translation>
    </message>
    <message>
        <source>Lighting</source>
        <translation>Éclairage</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Baking light</source>
        <translation>Précalcul de la lumière</translation>
    </message>
    <message>
        <source>Bake Light</source>
        <translation>Précalculer la lumière</translation>
    </message>
    <message>
        <source>Set Texture</source>
        <translation>Définir la texture</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Matériau</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>Tiling</source>
        <translation>Répétition</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Décalage</translation>
    </message>
    <message>
        <source>Scrolling</source>
        <translation>Défilement</translation>
    </message>
    <message>
        <source>Blending</source>
        <translation>Fusion</translation>
    </message>
    <message>
        <source>Opaque</source>
        <translation>Opaque</translation>
    </message>
    <message>
        <source>Cut-out</source>
        <translation>Découpe</translation>
    </message>
    <message>
        <source>Blended</source>
        <translation>Fondu</translation>
    </message>
    <message>
        <source>Additive</source>
        <translation>Additif</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Opacité</translation>
    </message>
    <message>
        <source>Applies to</source>
        <translation>S&apos;applique à</translation>
    </message>
    <message>
        <source>All faces</source>
        <translation>Toutes les faces</translation>
    </message>
    <message>
        <source>Selected faces</source>
        <translation>Faces sélectionnées</translation>
    </message>
    <message>
        <source>Fragment %1: %2</source>
        <translation>Fragment %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>no texture</source>
        <translation>sans texture</translation>
    </message>
    <message>
        <source>Image…</source>
        <translation>Image…</translation>
    </message>
    <message>
        <source>Choose an image file. You can also drop one on an object in the view.</source>
        <translation>Choisissez un fichier image. Vous pouvez aussi en déposer un sur un objet de la vue.</translation>
    </message>
    <message>
        <source>Choose a Texture</source>
        <translation>Choisir une texture</translation>
    </message>
    <message>
        <source>Images (%1)</source>
        <translation>Images (%1)</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Take the texture away, leaving the plain colour.</source>
        <translation>Retire la texture et laisse la couleur unie.</translation>
    </message>
    <message>
        <source>Drop a texture on an object that is not locked.</source>
        <translation>Déposez une texture sur un objet qui n&apos;est pas verrouillé.</translation>
    </message>
    <message>
        <source>Uses in the game: %1</source>
        <translation>Utilisations dans le jeu&#xa0;: %1</translation>
    </message>
    <message>
        <source>Search, then drag into the view</source>
        <translation>Cherchez, puis glissez dans la vue</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Placer</translation>
    </message>
    <message>
        <source>Place by Clicking</source>
        <translation>Placer d&apos;un clic</translation>
    </message>
    <message>
        <source>Entity…</source>
        <translation>Entité…</translation>
    </message>
    <message>
        <source>Point Light</source>
        <translation>Lumière ponctuelle</translation>
    </message>
    <message>
        <source>Spot Light</source>
        <translation>Projecteur</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forme</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Marches</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>Côtés</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>Épaisseur</translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation>Plafond</translation>
    </message>
    <message>
        <source>Doorway</source>
        <translation>Porte</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Grey rows are known for this class and not set. Empty a value to take it away.</source>
        <translation>Les lignes grises sont connues pour cette classe, mais non définies. Videz une valeur pour la retirer.</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tableau</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Such as %1</source>
        <translation>Par exemple %1</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Ajouter…</translation>
    </message>
    <message>
        <source>Kept as it is: %1</source>
        <translation>Gardé tel quel&#xa0;: %1</translation>
    </message>
    <message>
        <source>Set Variables</source>
        <translation>Définir les variables</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variables</translation>
    </message>
    <message>
        <source>Select a mesh that is not locked.</source>
        <translation>Sélectionnez un maillage qui n&apos;est pas verrouillé.</translation>
    </message>
    <message>
        <source>The selection draws nothing to make collision from.</source>
        <translation>La sélection ne dessine rien dont tirer une collision.</translation>
    </message>
    <message>
        <source>Simplify Collision</source>
        <translation>Simplifier la collision</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Polygons to keep</source>
        <translation>Polygones à garder</translation>
    </message>
    <message>
        <source>Most the surface may move</source>
        <translation>Écart maximal de la surface</translation>
    </message>
    <message>
        <source>Open edges and the borders between materials stay in place.</source>
        <translation>Les bords ouverts et les frontières entre matériaux restent en place.</translation>
    </message>
    <message>
        <source>Collision polygons: %L1 before, %L2 now.</source>
        <translation>Polygones de collision&#xa0;: %L1 avant, %L2 maintenant.</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>Collision</translation>
    </message>
    <message>
        <source>Collides</source>
        <translation>A une collision</translation>
    </message>
    <message>
        <source>Polygons</source>
        <translation>Polygones</translation>
    </message>
    <message>
        <source>Set Ground Material</source>
        <translation>Définir le matériau du sol</translation>
    </message>
    <message>
        <source>Generate Collision</source>
        <translation>Générer la collision</translation>
    </message>
    <message>
        <source>Make Collision a Box</source>
        <translation>Faire de la collision une boîte</translation>
    </message>
    <message>
        <source>Simplify Collision…</source>
        <translation>Simplifier la collision…</translation>
    </message>
    <message>
        <source>Remove Collision</source>
        <translation>Retirer la collision</translation>
    </message>
    <message>
        <source>Fit SSECube and Bounds</source>
        <translation>Ajuster le SSECube et les limites</translation>
    </message>
    <message>
        <source>&amp;Flip Polygons</source>
        <translation>&amp;Retourner les polygones</translation>
    </message>
    <message>
        <source>Flip Collision Polygons</source>
        <translation>Retourner des polygones de collision</translation>
    </message>
    <message>
        <source>Delete Polygons</source>
        <translation>Supprimer les polygones</translation>
    </message>
    <message>
        <source>Material %1</source>
        <translation>Matériau %1</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Afficher</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>Colorer selon</translation>
    </message>
    <message>
        <source>from </source>
        <translation>de </translation>
    </message>
    <message>
        <source>to </source>
        <translation>à </translation>
    </message>
    <message>
        <source>to the end</source>
        <translation>jusqu&apos;au bout</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>Coupe</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>Examiner</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Cellules</translation>
    </message>
    <message>
        <source>Ray</source>
        <translation>Rayon</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Sphère</translation>
    </message>
    <message>
        <source>Sphere radius</source>
        <translation>Rayon de la sphère</translation>
    </message>
    <message>
        <source>Selected meshes</source>
        <translation>Maillages sélectionnés</translation>
    </message>
    <message>
        <source>Simplify…</source>
        <translation>Simplifier…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Bounds</source>
        <translation>Limites</translation>
    </message>
    <message>
        <source>Fit Both</source>
        <translation>Ajuster les deux</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>Choisir</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Pick polygons first</source>
        <translation>Choisissez d&apos;abord des polygones</translation>
    </message>
    <message>
        <source>Several</source>
        <translation>Plusieurs</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Sol</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>Marche</translation>
    </message>
    <message>
        <source>Run speed</source>
        <translation>Vitesse de course</translation>
    </message>
    <message>
        <source>Jump height</source>
        <translation>Hauteur de saut</translation>
    </message>
    <message>
        <source>Step height</source>
        <translation>Hauteur de marche</translation>
    </message>
    <message>
        <source>Double jump</source>
        <translation>Double saut</translation>
    </message>
    <message>
        <source>These are estimates: the game&apos;s own values are not public.</source>
        <translation>Ce sont des estimations&#xa0;: les valeurs du jeu ne sont pas publiques.</translation>
    </message>
    <message>
        <source>root</source>
        <translation>racine</translation>
    </message>
    <message>
        <source>Slot %1: %2</source>
        <translation>Case %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>Cellule</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Depth %1, edge %2</source>
        <translation>Profondeur %1, arête %2</translation>
    </message>
    <message>
        <source>Corner %1, %2, %3</source>
        <translation>Coin %1, %2, %3</translation>
    </message>
    <message>
        <source>leaf %1</source>
        <translation>feuille %1</translation>
    </message>
    <message>
        <source>node %1</source>
        <translation>nœud %1</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vide</translation>
    </message>
    <message>
        <source>Leaf word %1 (%2)</source>
        <translation>Mot de feuille %1 (%2)</translation>
    </message>
    <message>
        <source>First primitive %1, count %2</source>
        <translation>Première primitive %1, nombre %2</translation>
    </message>
    <message>
        <source>Polygons: %1</source>
        <translation>Polygones&#xa0;: %1</translation>
    </message>
    <message>
        <source>Polygon %1: vertices %2, %3, %4</source>
        <translation>Polygone %1&#xa0;: sommets %2, %3, %4</translation>
    </message>
    <message>
        <source>Surface %1: material %2</source>
        <translation>Surface %1&#xa0;: matériau %2</translation>
    </message>
    <message>
        <source>Plane factor %1</source>
        <translation>Facteur de plan %1</translation>
    </message>
    <message>
        <source>Navigation %1</source>
        <translation>Navigation %1</translation>
    </message>
    <message>
        <source>No leaf lists it.</source>
        <translation>Aucune feuille ne le contient.</translation>
    </message>
    <message>
        <source>In leaves: %1</source>
        <translation>Dans les feuilles&#xa0;: %1</translation>
    </message>
    <message>
        <source>The format leaves these open. They are worked out from this level&apos;s own trees (%L1).</source>
        <translation>Le format laisse ces points ouverts. Ils sont déduits des arbres de ce niveau (%L1).</translation>
    </message>
    <message>
        <source>Found.</source>
        <translation>Trouvé.</translation>
    </message>
    <message>
        <source>Undecided.</source>
        <translation>Non tranché.</translation>
    </message>
    <message>
        <source>Undecided: %1.</source>
        <translation>Non tranché&#xa0;: %1.</translation>
    </message>
    <message>
        <source>What is undecided is taken from the game folder, or else from the defaults.</source>
        <translation>Ce qui n&apos;est pas tranché vient du dossier du jeu, ou sinon des valeurs par défaut.</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistiques</translation>
    </message>
    <message>
        <source>Conventions</source>
        <translation>Conventions</translation>
    </message>
    <message>
        <source>Pick a cell or a polygon to see its stored words. Double-click a cell to fly to it.</source>
        <translation>Choisissez une cellule ou un polygone pour voir ses mots stockés. Double-cliquez sur une cellule pour y aller.</translation>
    </message>
    <message>
        <source>The level has no collision.</source>
        <translation>Le niveau n&apos;a pas de collision.</translation>
    </message>
    <message>
        <source>Octree</source>
        <translation>Octree</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problème</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objet</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Corriger</translation>
    </message>
    <message>
        <source>Fix: %1</source>
        <translation>Corriger&#xa0;: %1</translation>
    </message>
    <message>
        <source>Fix All of This Kind (%L1)</source>
        <translation>Corriger tous ceux de ce type (%L1)</translation>
    </message>
    <message>
        <source>Fix All Errors</source>
        <translation>Corriger toutes les erreurs</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>Show the Problems panel</source>
        <translation>Afficher le panneau Problèmes</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Vérification…</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>Aucun problème</translation>
    </message>
    <message>
        <source>Errors: %L1 · warnings: %L2</source>
        <translation>Erreurs&#xa0;: %L1 · avertissements&#xa0;: %L2</translation>
    </message>
    <message>
        <source>Tests a query</source>
        <translation>Tests par requête</translation>
    </message>
    <message>
        <source>Largest leaf</source>
        <translation>Plus grande feuille</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Profondeur</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Nœuds</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>Feuilles</translation>
    </message>
    <message>
        <source>Primitives</source>
        <translation>Primitives</translation>
    </message>
    <message>
        <source>Size in KiB</source>
        <translation>Taille en Kio</translation>
    </message>
    <message>
        <source>Single cell</source>
        <translation>Cellule unique</translation>
    </message>
    <message>
        <source>Leaves by the polygons that they list</source>
        <translation>Feuilles selon leur nombre de polygones</translation>
    </message>
    <message>
        <source>Leaf size</source>
        <translation>Taille des feuilles</translation>
    </message>
    <message>
        <source>Greatest depth</source>
        <translation>Profondeur maximale</translation>
    </message>
    <message>
        <source>One node whose leaves list every polygon: the form that Oatmeal writes, and slow</source>
        <translation>Un seul nœud dont les feuilles contiennent tous les polygones&#xa0;: la forme qu&apos;écrit Oatmeal, lente</translation>
    </message>
    <message>
        <source>Use of the format&apos;s limits</source>
        <translation>Usage des limites du format</translation>
    </message>
    <message>
        <source>Rebuild Octree</source>
        <translation>Reconstruire l&apos;octree</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is locked.</source>
        <translation>«&#xa0;%1&#xa0;» est verrouillé.</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Maintenant</translation>
    </message>
    <message>
        <source>Rebuilt</source>
        <translation>Reconstruit</translation>
    </message>
    <message>
        <source>will be</source>
        <translation>sera</translation>
    </message>
    <message>
        <source>split</source>
        <translation>scindé</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 sur %L2</translation>
    </message>
    <message>
        <source>Collision Style</source>
        <translation>Style de la collision</translation>
    </message>
    <message>
        <source>&amp;Octree</source>
        <translation>&amp;Octree</translation>
    </message>
    <message>
        <source>&amp;SSECube and Bounds</source>
        <translation>&amp;SSECube et limites</translation>
    </message>
    <message>
        <source>Colour by Slope</source>
        <translation>Colorer selon la pente</translation>
    </message>
    <message>
        <source>Colour by Ground Material</source>
        <translation>Colorer selon le matériau du sol</translation>
    </message>
    <message>
        <source>Colour by Facing</source>
        <translation>Colorer selon l&apos;orientation</translation>
    </message>
    <message>
        <source>Wireframe</source>
        <translation>Filaire</translation>
    </message>
    <message>
        <source>Normals</source>
        <translation>Normales</translation>
    </message>
    <message>
        <source>Heat Map</source>
        <translation>Carte de chaleur</translation>
    </message>
    <message>
        <source>Selection Only</source>
        <translation>Sélection seulement</translation>
    </message>
    <message>
        <source>Pick &amp;Polygons</source>
        <translation>Choisir des &amp;polygones</translation>
    </message>
    <message>
        <source>Pick &amp;Cells</source>
        <translation>Choisir des &amp;cellules</translation>
    </message>
    <message>
        <source>Ray Probe</source>
        <translation>Sonde à rayon</translation>
    </message>
    <message>
        <source>Sphere Probe</source>
        <translation>Sonde à sphère</translation>
    </message>
    <message>
        <source>Resize Bounds</source>
        <translation>Redimensionner les limites</translation>
    </message>
    <message>
        <source>&amp;Walk from the Start</source>
        <translation>&amp;Marcher depuis le départ</translation>
    </message>
    <message>
        <source>Walk from the Pointer</source>
        <translation>Marcher depuis le pointeur</translation>
    </message>
    <message>
        <source>Clear Trail</source>
        <translation>Effacer la trace</translation>
    </message>
    <message>
        <source>Type part of a command&apos;s name</source>
        <translation>Tapez une partie du nom d&apos;une commande</translation>
    </message>
    <message>
        <source>Locked objects were left as they are.</source>
        <translation>Les objets verrouillés sont restés tels quels.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>The clipboard holds no objects.</source>
        <translation>Le presse-papiers ne contient aucun objet.</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>Repeat Last Step</source>
        <translation>Répéter la dernière étape</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Annuler %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Rétablir %1</translation>
    </message>
    <message>
        <source>Repeat %1</source>
        <translation>Répéter %1</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Tout sélectionner</translation>
    </message>
    <message>
        <source>Select None</source>
        <translation>Ne rien sélectionner</translation>
    </message>
    <message>
        <source>Invert Selection</source>
        <translation>Inverser la sélection</translation>
    </message>
    <message>
        <source>Select Parent</source>
        <translation>Sélectionner le parent</translation>
    </message>
    <message>
        <source>&amp;Drop to Floor</source>
        <translation>&amp;Poser au sol</translation>
    </message>
    <message>
        <source>Drop to Floor</source>
        <translation>Poser au sol</translation>
    </message>
    <message>
        <source>&amp;Group</source>
        <translation>&amp;Grouper</translation>
    </message>
    <message>
        <source>&amp;Hide</source>
        <translation>&amp;Masquer</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Tout afficher</translation>
    </message>
    <message>
        <source>&amp;Lock</source>
        <translation>&amp;Verrouiller</translation>
    </message>
    <message>
        <source>Unlock All</source>
        <translation>Tout déverrouiller</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Co&amp;uper</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Couper</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copier</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>C&amp;oller</translation>
    </message>
    <message>
        <source>Dup&amp;licate</source>
        <translation>&amp;Dupliquer</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manuel</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translation>&amp;Tutoriel</translation>
    </message>
    <message>
        <source>&amp;Command Palette</source>
        <translation>&amp;Palette de commandes</translation>
    </message>
    <message>
        <source>&amp;Shortcuts…</source>
        <translation>Raccourc&amp;is…</translation>
    </message>
    <message>
        <source>That of the System</source>
        <translation>Celle du système</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>The language changes when PsyEdit is next started.</source>
        <translation>La langue changera au prochain démarrage de PsyEdit.</translation>
    </message>
    <message>
        <source>&amp;About PsyEdit</source>
        <translation>À p&amp;ropos de PsyEdit</translation>
    </message>
    <message>
        <source>About PsyEdit</source>
        <translation>À propos de PsyEdit</translation>
    </message>
    <message>
        <source>PsyEdit %1, a level editor for Psychonauts.

What it writes is checked against the layouts of public readers. It has not yet been run in the game.</source>
        <translation>PsyEdit %1, un éditeur de niveaux pour Psychonauts.

Ce qu&apos;il écrit est vérifié d&apos;après la disposition des lecteurs publics. Cela n&apos;a pas encore été essayé dans le jeu.</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Raccourcis</translation>
    </message>
    <message>
        <source>New shortcut</source>
        <translation>Nouveau raccourci</translation>
    </message>
    <message>
        <source>This shortcut is in use for %1.</source>
        <translation>Ce raccourci sert déjà pour %1.</translation>
    </message>
    <message>
        <source>Take It Over</source>
        <translation>Le reprendre</translation>
    </message>
    <message>
        <source>Assign</source>
        <translation>Attribuer</translation>
    </message>
    <message>
        <source>Tool options</source>
        <translation>Options des outils</translation>
    </message>
    <message>
        <source>Local Axes</source>
        <translation>Axes locaux</translation>
    </message>
    <message>
        <source>Pivot at the Origin</source>
        <translation>Pivot à l&apos;origine</translation>
    </message>
    <message>
        <source>Snap</source>
        <translation>Aimanter</translation>
    </message>
    <message>
        <source>Snap to the Grid</source>
        <translation>Aimanter à la grille</translation>
    </message>
    <message>
        <source>Snap to Surfaces</source>
        <translation>Aimanter aux surfaces</translation>
    </message>
    <message>
        <source>Snap to Vertices</source>
        <translation>Aimanter aux sommets</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Sélectionner</translation>
    </message>
    <message>
        <source>Resize by Box</source>
        <translation>Redimensionner par la boîte</translation>
    </message>
    <message>
        <source>&amp;Frame Selection</source>
        <translation>&amp;Cadrer la sélection</translation>
    </message>
    <message>
        <source>Frame &amp;All</source>
        <translation>&amp;Tout cadrer</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Dessus</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Dessous</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Droite</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Gauche</translation>
    </message>
    <message>
        <source>Look From</source>
        <translation>Regarder depuis</translation>
    </message>
    <message>
        <source>&amp;Perspective or Orthographic</source>
        <translation>&amp;Perspective ou orthographique</translation>
    </message>
    <message>
        <source>Four Views</source>
        <translation>Quatre vues</translation>
    </message>
    <message>
        <source>&amp;Isolate Selection</source>
        <translation>&amp;Isoler la sélection</translation>
    </message>
    <message>
        <source>Lit</source>
        <translation>Éclairé</translation>
    </message>
    <message>
        <source>Texture Only</source>
        <translation>Textures seules</translation>
    </message>
    <message>
        <source>Lighting Only</source>
        <translation>Éclairage seul</translation>
    </message>
    <message>
        <source>By Fragment</source>
        <translation>Par fragment</translation>
    </message>
    <message>
        <source>By Distance</source>
        <translation>Selon la distance</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Niveau %1</translation>
    </message>
    <message>
        <source>Level of Detail</source>
        <translation>Niveau de détail</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Niveau</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>&amp;Grille</translation>
    </message>
    <message>
        <source>Shade Unlit Meshes</source>
        <translation>Ombrer les maillages sans éclairage</translation>
    </message>
    <message>
        <source>Animate Textures</source>
        <translation>Animer les textures</translation>
    </message>
    <message>
        <source>Smooth Edges</source>
        <translation>Lisser les bords</translation>
    </message>
    <message>
        <source>Autosave failed: %1</source>
        <translation>L&apos;enregistrement automatique a échoué&#xa0;: %1</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Nouveau</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Fichiers &amp;récents</translation>
    </message>
    <message>
        <source>Open the Sample Level</source>
        <translation>Ouvrir le niveau d&apos;exemple</translation>
    </message>
    <message>
        <source>Open the Previous Version</source>
        <translation>Ouvrir la version précédente</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importer…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>Save the changes to &apos;%1&apos;?</source>
        <translation>Enregistrer les modifications de «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>&amp;Don&apos;t Save</source>
        <translation>&amp;Ne pas enregistrer</translation>
    </message>
    <message>
        <source>%1 is missing. The level is whole, but without its shape parameters, locks, links and level settings.</source>
        <translation>%1 est absent. Le niveau est entier, mais sans ses paramètres de formes, ses verrous, ses liens ni ses réglages.</translation>
    </message>
    <message>
        <source>Opened %1</source>
        <translation>%1 ouvert</translation>
    </message>
    <message>
        <source>Levels, packs and models (%1);;All files (*)</source>
        <translation>Niveaux, paquets et modèles (%1);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>This level has no previous version: it has been saved only once.</source>
        <translation>Ce niveau n&apos;a pas de version précédente&#xa0;: il n&apos;a été enregistré qu&apos;une fois.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Models and levels (%1);;All files (*)</source>
        <translation>Modèles et niveaux (%1);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>%1 has been changed by another program since it was opened here.</source>
        <translation>%1 a été modifié par un autre programme depuis son ouverture ici.</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>É&amp;craser</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Enregistrer sous</translation>
    </message>
    <message>
        <source>Psychonauts scenes (*.plb)</source>
        <translation>Scènes de Psychonauts (*.plb)</translation>
    </message>
    <message>
        <source>%1 exists already.</source>
        <translation>%1 existe déjà.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 enregistré</translation>
    </message>
    <message>
        <source>PsyEdit was stopped with unsaved work on &apos;%1&apos;, from %2. Cancel keeps it for the next start.</source>
        <translation>PsyEdit a été arrêté avec du travail non enregistré sur «&#xa0;%1&#xa0;», datant du %2. Annuler le garde pour le prochain démarrage.</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Récupérer</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>A&amp;bandonner</translation>
    </message>
    <message>
        <source>%1 × %2 pixels. Frames: %3.</source>
        <translation>%1 × %2 pixels. Images&#xa0;: %3.</translation>
    </message>
    <message>
        <source>Triangles: %L1. Entities: %L2.</source>
        <translation>Triangles&#xa0;: %L1. Entités&#xa0;: %L2.</translation>
    </message>
    <message>
        <source>%1, in %2.</source>
        <translation>%1, dans %2.</translation>
    </message>
    <message>
        <source>English.</source>
        <translation>Anglais.</translation>
    </message>
    <message>
        <source>French.</source>
        <translation>Français.</translation>
    </message>
    <message>
        <source>German.</source>
        <translation>Allemand.</translation>
    </message>
    <message>
        <source>A preview, which is not saved</source>
        <translation>Un aperçu, qui n&apos;est pas enregistré</translation>
    </message>
    <message>
        <source>Blend Shapes</source>
        <translation>Formes de fusion</translation>
    </message>
    <message>
        <source>&amp;Visibility Tree</source>
        <translation>Arbre de &amp;visibilité</translation>
    </message>
    <message>
        <source>This level has no visibility tree.</source>
        <translation>Ce niveau n&apos;a pas d&apos;arbre de visibilité.</translation>
    </message>
    <message>
        <source>The camera is in no cell of the visibility tree.</source>
        <translation>La caméra n&apos;est dans aucune cellule de l&apos;arbre de visibilité.</translation>
    </message>
    <message>
        <source>The camera&apos;s pivot is in cell %1, which sees %2 of %3 (blue).</source>
        <translation>Le pivot de la caméra est dans la cellule %1, qui en voit %2 sur %3 (en bleu).</translation>
    </message>
    <message>
        <source>The camera is in cell %1, which sees %2 of %3 (blue).</source>
        <translation>La caméra est dans la cellule %1, qui en voit %2 sur %3 (en bleu).</translation>
    </message>
    <message>
        <source>Entity &amp;Names</source>
        <translation>Noms des &amp;entités</translation>
    </message>
    <message>
        <source>S&amp;keletons</source>
        <translation>S&amp;quelettes</translation>
    </message>
    <message>
        <source>Stored &amp;Bounds</source>
        <translation>&amp;Limites stockées</translation>
    </message>
    <message>
        <source>&amp;Domains</source>
        <translation>&amp;Domaines</translation>
    </message>
    <message>
        <source>&amp;Meshes</source>
        <translation>&amp;Maillages</translation>
    </message>
    <message>
        <source>&amp;Fragments</source>
        <translation>&amp;Fragments</translation>
    </message>
    <message>
        <source>N&amp;avigation Mesh</source>
        <translation>Maillage de n&amp;avigation</translation>
    </message>
    <message>
        <source>This level has no navigation mesh.</source>
        <translation>Ce niveau n&apos;a pas de maillage de navigation.</translation>
    </message>
    <message>
        <source>The model &apos;%1&apos; was not found.</source>
        <translation>Le modèle «&#xa0;%1&#xa0;» est introuvable.</translation>
    </message>
    <message>
        <source>Entity &amp;Models</source>
        <translation>&amp;Modèles des entités</translation>
    </message>
    <message>
        <source>Shared by all levels</source>
        <translation>Commun à tous les niveaux</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Autres</translation>
    </message>
    <message>
        <source>Psychonauts was not found through Steam or GOG. Choose its folder to browse its levels, models and textures.</source>
        <translation>Psychonauts n&apos;a été trouvé ni par Steam ni par GOG. Choisissez son dossier pour parcourir ses niveaux, ses modèles et ses textures.</translation>
    </message>
    <message>
        <source>Choose Game Folder…</source>
        <translation>Choisir le dossier du jeu…</translation>
    </message>
    <message>
        <source>Search all packs</source>
        <translation>Chercher dans tous les paquets</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Tout</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveaux</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modèles</translation>
    </message>
    <message>
        <source>Reading the packs…</source>
        <translation>Lecture des paquets…</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>Tous les niveaux</translation>
    </message>
    <message>
        <source>Found: %L1. Double-click to open, or drag a model or texture into the view.</source>
        <translation>Trouvés&#xa0;: %L1. Double-cliquez pour ouvrir, ou glissez un modèle ou une texture dans la vue.</translation>
    </message>
    <message>
        <source>Show Structure</source>
        <translation>Afficher la structure</translation>
    </message>
    <message>
        <source>Copy Path</source>
        <translation>Copier le chemin</translation>
    </message>
    <message>
        <source>Extract Its Pack…</source>
        <translation>Extraire son paquet…</translation>
    </message>
    <message>
        <source>Extract Into</source>
        <translation>Extraire dans</translation>
    </message>
    <message>
        <source>Extract</source>
        <translation>Extraire</translation>
    </message>
    <message>
        <source>Game Browser</source>
        <translation>Explorateur du jeu</translation>
    </message>
    <message>
        <source>&amp;Browse the Game&apos;s Levels</source>
        <translation>&amp;Parcourir les niveaux du jeu</translation>
    </message>
    <message>
        <source>Export Game PLB</source>
        <translation>Exporter un PLB pour le jeu</translation>
    </message>
    <message>
        <source>This is the level that you are editing, and its game build cannot be edited in the same way. Choose another name.</source>
        <translation>C&apos;est le niveau que vous modifiez, et sa version pour le jeu ne se modifie pas de la même façon. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>&amp;Level…</source>
        <translation>&amp;Niveau…</translation>
    </message>
    <message>
        <source>Export &amp;Game PLB</source>
        <translation>Exporter un PLB pour le &amp;jeu</translation>
    </message>
    <message>
        <source>&amp;Selection…</source>
        <translation>&amp;Sélection…</translation>
    </message>
    <message>
        <source>Choose the Folder of Psychonauts</source>
        <translation>Choisir le dossier de Psychonauts</translation>
    </message>
    <message>
        <source>Choose Game &amp;Folder…</source>
        <translation>Choisir le &amp;dossier du jeu…</translation>
    </message>
    <message>
        <source>Level Settings</source>
        <translation>Réglages du niveau</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nom</translation>
    </message>
    <message>
        <source>&amp;Author</source>
        <translation>&amp;Auteur</translation>
    </message>
    <message>
        <source>&amp;Description</source>
        <translation>&amp;Description</translation>
    </message>
    <message>
        <source>&amp;Sky</source>
        <translation>&amp;Ciel</translation>
    </message>
    <message>
        <source>&amp;Music</source>
        <translation>&amp;Musique</translation>
    </message>
    <message>
        <source>Am&amp;bience</source>
        <translation>Am&amp;biance</translation>
    </message>
    <message>
        <source>Give Raz every &amp;power, for testing</source>
        <translation>Donner à Raz tous les &amp;pouvoirs, pour les essais</translation>
    </message>
    <message>
        <source>The mod&apos;s folder is %1, and the game loads the level with %2.</source>
        <translation>Le dossier du mod est %1, et le jeu charge le niveau avec %2.</translation>
    </message>
    <message>
        <source>Level &amp;Settings…</source>
        <translation>&amp;Réglages du niveau…</translation>
    </message>
    <message>
        <source>Launch Command</source>
        <translation>Commande de lancement</translation>
    </message>
    <message>
        <source>The command with which Play starts the game through Astralathe.
Put a path with spaces in quotes. Leave it empty to start the game yourself.</source>
        <translation>La commande par laquelle Jouer lance le jeu à travers Astralathe.
Mettez entre guillemets un chemin qui contient des espaces. Laissez vide pour lancer le jeu vous-même.</translation>
    </message>
    <message>
        <source>The mod was exported, but &quot;%1&quot; could not be started. Correct it under Game &gt; Launch Command.</source>
        <translation>Le mod a été exporté, mais «&#xa0;%1&#xa0;» n&apos;a pas pu être lancé. Corrigez cela dans Jeu &gt; Commande de lancement.</translation>
    </message>
    <message>
        <source>Export Mod</source>
        <translation>Exporter le mod</translation>
    </message>
    <message>
        <source>Show Problems</source>
        <translation>Afficher les problèmes</translation>
    </message>
    <message>
        <source>Export Anyway</source>
        <translation>Exporter quand même</translation>
    </message>
    <message>
        <source>In the game, press F3 to load the level.</source>
        <translation>Dans le jeu, appuyez sur F3 pour charger le niveau.</translation>
    </message>
    <message>
        <source>In the game, load the level by running the Lua %1.</source>
        <translation>Dans le jeu, chargez le niveau en exécutant le Lua %1.</translation>
    </message>
    <message>
        <source>Wrote the mod to %1 and turned it on.</source>
        <translation>Le mod a été écrit dans %1 et activé.</translation>
    </message>
    <message>
        <source>Shall F3 in the game load %1? All mods share the F3 script, so a copy is kept of what it holds now.</source>
        <translation>F3 doit-il charger %1 dans le jeu&#xa0;? Tous les mods partagent le script F3&#xa0;: une copie de son contenu actuel est donc gardée.</translation>
    </message>
    <message>
        <source>Set F3</source>
        <translation>Régler F3</translation>
    </message>
    <message>
        <source>Leave F3 Alone</source>
        <translation>Laisser F3</translation>
    </message>
    <message>
        <source>Your F3 script was kept as %1.</source>
        <translation>Votre script F3 a été gardé sous %1.</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jouer</translation>
    </message>
    <message>
        <source>&amp;Export Mod</source>
        <translation>&amp;Exporter le mod</translation>
    </message>
    <message>
        <source>&amp;Launch Command…</source>
        <translation>Commande de &amp;lancement…</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Champ</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Octets</translation>
    </message>
    <message>
        <source>Back to the Level</source>
        <translation>Retour au niveau</translation>
    </message>
    <message>
        <source>Inspect File…</source>
        <translation>Examiner un fichier…</translation>
    </message>
    <message>
        <source>Inspect File</source>
        <translation>Examiner un fichier</translation>
    </message>
    <message>
        <source>%1: %2 bytes.</source>
        <translation>%1&#xa0;: %2 octets.</translation>
    </message>
    <message>
        <source>%1: read as far as byte %2 of %3. %4</source>
        <translation>%1&#xa0;: lu jusqu&apos;à l&apos;octet %2 sur %3. %4</translation>
    </message>
    <message>
        <source>Structure</source>
        <translation>Structure</translation>
    </message>
    <message>
        <source>Verify Game Files</source>
        <translation>Vérifier les fichiers du jeu</translation>
    </message>
    <message>
        <source>&amp;Copy Report</source>
        <translation>&amp;Copier le rapport</translation>
    </message>
    <message>
        <source>Part of this install was not understood. The report holds no game content, so please paste it into a bug report.</source>
        <translation>Une partie de cette installation n&apos;a pas été comprise. Le rapport ne contient rien du jeu&#xa0;: merci de le coller dans un rapport de bogue.</translation>
    </message>
    <message>
        <source>&amp;Verify Game Files…</source>
        <translation>&amp;Vérifier les fichiers du jeu…</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manuel</translation>
    </message>
    <message>
        <source>PsyEdit cannot open a window here. psyedit-cli needs no display.</source>
        <translation>PsyEdit ne peut pas ouvrir de fenêtre ici. psyedit-cli se passe d&apos;affichage.</translation>
    </message>
    <message>
        <source>&amp;Icons</source>
        <translation>&amp;Icônes</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>%1 more are in the Log panel.</source>
        <translation>%1 de plus dans le panneau Journal.</translation>
    </message>
    <message>
        <source>Open this panel&apos;s page of the manual</source>
        <translation>Ouvrir la page du manuel sur ce panneau</translation>
    </message>
    <message>
        <source>Show or hide</source>
        <translation>Afficher ou masquer</translation>
    </message>
    <message>
        <source>Lock or unlock</source>
        <translation>Verrouiller ou déverrouiller</translation>
    </message>
    <message>
        <source>(no name)</source>
        <translation>(sans nom)</translation>
    </message>
    <message>
        <source>Search by name, type or class</source>
        <translation>Chercher par nom, type ou classe</translation>
    </message>
    <message>
        <source>Hierarchy</source>
        <translation>Hiérarchie</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>C&amp;hercher</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>Re&amp;nommer</translation>
    </message>
    <message>
        <source>Reparent</source>
        <translation>Changer de parent</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Select something in the view or the hierarchy to see its properties.</source>
        <translation>Sélectionnez un objet dans la vue ou la hiérarchie pour voir ses propriétés.</translation>
    </message>
    <message>
        <source>The log is also written to %1</source>
        <translation>Le journal est aussi écrit dans %1</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Journal</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>Définir %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>%1 objects</source>
        <translation>%1 objets</translation>
    </message>
    <message>
        <source>Moves with the mesh &apos;%1&apos;</source>
        <translation>Se déplace avec le maillage «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Transform</source>
        <translation>Transformation</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Rotation</translation>
    </message>
    <message>
        <source>Box size</source>
        <translation>Taille de la boîte</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>Script</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Lumière</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Direction</translation>
    </message>
    <message>
        <source>Double-sided</source>
        <translation>Double face</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>Alpha</translation>
    </message>
    <message>
        <source>Binary alpha (cut-out)</source>
        <translation>Alpha binaire (découpe)</translation>
    </message>
    <message>
        <source>Transparent</source>
        <translation>Transparent</translation>
    </message>
    <message>
        <source>Decal</source>
        <translation>Décalque</translation>
    </message>
    <message>
        <source>Incandescent</source>
        <translation>Incandescent</translation>
    </message>
    <message>
        <source>Self-illuminated</source>
        <translation>Auto-illuminé</translation>
    </message>
    <message>
        <source>Vertex colours</source>
        <translation>Couleurs de sommets</translation>
    </message>
    <message>
        <source>Vertex alpha</source>
        <translation>Alpha de sommets</translation>
    </message>
    <message>
        <source>Edge alpha</source>
        <translation>Alpha de bord</translation>
    </message>
    <message>
        <source>Inverse edge alpha</source>
        <translation>Alpha de bord inversé</translation>
    </message>
    <message>
        <source>Billboard</source>
        <translation>Face à la caméra</translation>
    </message>
    <message>
        <source>Distortion</source>
        <translation>Distorsion</translation>
    </message>
    <message>
        <source>Fresnel</source>
        <translation>Fresnel</translation>
    </message>
    <message>
        <source>Glare only</source>
        <translation>Halo seulement</translation>
    </message>
    <message>
        <source>Per-pixel lighting</source>
        <translation>Éclairage par pixel</translation>
    </message>
    <message>
        <source>Cancels transparency</source>
        <translation>Annule la transparence</translation>
    </message>
    <message>
        <source>Lightmap</source>
        <translation>Carte de lumière</translation>
    </message>
    <message>
        <source>Bump</source>
        <translation>Relief</translation>
    </message>
    <message>
        <source>Specular</source>
        <translation>Spéculaire</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Détail</translation>
    </message>
    <message>
        <source>Material flags</source>
        <translation>Options du matériau</translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation>Aucun fichier récent</translation>
    </message>
    <message>
        <source>Selected: %1 · Grid lines: %2</source>
        <translation>Sélection&#xa0;: %1 · Lignes de grille&#xa0;: %2</translation>
    </message>
    <message>
        <source>This is the sample level. Try anything on it, or:</source>
        <translation>Voici le niveau d&apos;exemple. Essayez-y ce que vous voulez, ou&#xa0;:</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspecteur</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>&amp;Réinitialiser la disposition</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Commandes</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Outils</translation>
    </message>
    <message>
        <source>One piece has %L1 vertices, and an index can reach only 65,536.</source>
        <translation>Un morceau a %L1 sommets, et un indice ne peut en atteindre que 65 536.</translation>
    </message>
    <message>
        <source>One piece has %L1 vertices. The game may misread more than 32,768.</source>
        <translation>Un morceau a %L1 sommets. Le jeu risque de mal lire au-delà de 32 768.</translation>
    </message>
    <message>
        <source>It is damaged: it has %1 where a number belongs.</source>
        <translation>Il est endommagé&#xa0;: il contient %1 là où il faut un nombre.</translation>
    </message>
    <message>
        <source>Blender 3.4 exports colours that are stored on face corners in the wrong order. Check %1, and if need be use another version.</source>
        <translation>Blender 3.4 exporte dans le désordre les couleurs stockées sur les coins de faces. Vérifiez %1, et utilisez au besoin une autre version.</translation>
    </message>
    <message>
        <source>It has no triangles to import. Points, lines and curves must be made into faces first.</source>
        <translation>Il n&apos;a aucun triangle à importer. Les points, les lignes et les courbes doivent d&apos;abord être convertis en faces.</translation>
    </message>
    <message>
        <source>The material file that it names is missing, so its materials are plain.</source>
        <translation>Le fichier de matériaux qu&apos;il nomme est absent&#xa0;: ses matériaux sont donc unis.</translation>
    </message>
    <message>
        <source>It is cut short, or is not a PLY. Export it again.</source>
        <translation>Il est tronqué, ou n&apos;est pas un PLY. Exportez-le de nouveau.</translation>
    </message>
    <message>
        <source>Export Selection as glTF</source>
        <translation>Exporter la sélection en glTF</translation>
    </message>
    <message>
        <source>Export glTF</source>
        <translation>Exporter en glTF</translation>
    </message>
    <message>
        <source>glTF (*.glb *.gltf)</source>
        <translation>glTF (*.glb *.gltf)</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 exporté</translation>
    </message>
    <message>
        <source>Import at a Scale</source>
        <translation>Importer à une échelle</translation>
    </message>
    <message>
        <source>Models (%1)</source>
        <translation>Modèles (%1)</translation>
    </message>
    <message>
        <source>Scale (0.01 for a model in centimetres, 0.0254 for inches):</source>
        <translation>Échelle (0,01 pour un modèle en centimètres, 0,0254 pour des pouces)&#xa0;:</translation>
    </message>
    <message>
        <source>Import at a Scale…</source>
        <translation>Importer à une échelle…</translation>
    </message>
    <message>
        <source>Export &amp;glTF…</source>
        <translation>Exporter en &amp;glTF…</translation>
    </message>
    <message>
        <source>Export Selection as glTF…</source>
        <translation>Exporter la sélection en glTF…</translation>
    </message>
    <message>
        <source>Re-import</source>
        <translation>Réimporter</translation>
    </message>
    <message>
        <source>Re-imported %1</source>
        <translation>%1 réimporté</translation>
    </message>
    <message>
        <source>Changed on disk: %1</source>
        <translation>Modifié sur le disque&#xa0;: %1</translation>
    </message>
    <message>
        <source>Imported File</source>
        <translation>Fichier importé</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 est absent.</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>Localiser…</translation>
    </message>
    <message>
        <source>Re-import from Another File</source>
        <translation>Réimporter depuis un autre fichier</translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation>Délier</translation>
    </message>
    <message>
        <source>R&amp;e-import Linked Files</source>
        <translation>Réimporter les fichiers &amp;liés</translation>
    </message>
    <message>
        <source>Join static meshes that share a material</source>
        <translation>Réunir les maillages statiques qui partagent un matériau</translation>
    </message>
    <message>
        <source>Generate Levels of Detail</source>
        <translation>Générer des niveaux de détail</translation>
    </message>
    <message>
        <source>Adds simpler copies of each mesh, which the game draws from far away. Collision stays as it is.</source>
        <translation>Ajoute des copies plus simples de chaque maillage, que le jeu dessine de loin. La collision reste telle quelle.</translation>
    </message>
    <message>
        <source>Simpler levels</source>
        <translation>Niveaux simplifiés</translation>
    </message>
    <message>
        <source>Triangles that each keeps, in %</source>
        <translation>Triangles gardés par chacun, en %</translation>
    </message>
    <message>
        <source>Difference allowed, in pixels</source>
        <translation>Écart toléré, en pixels</translation>
    </message>
    <message>
        <source>Replace levels of detail that meshes have</source>
        <translation>Remplacer les niveaux de détail existants</translation>
    </message>
    <message>
        <source>&amp;Merge Fragments…</source>
        <translation>&amp;Fusionner les fragments…</translation>
    </message>
    <message>
        <source>Merge Fragments</source>
        <translation>Fusionner les fragments</translation>
    </message>
    <message>
        <source>Each fragment is a draw call. Merges those that share a material, and orders their vertices for the cache.</source>
        <translation>Chaque fragment est un appel de dessin. Fusionne ceux qui partagent un matériau, et ordonne leurs sommets pour le cache.</translation>
    </message>
    <message>
        <source>Generate &amp;Levels of Detail…</source>
        <translation>Générer des &amp;niveaux de détail…</translation>
    </message>
    <message>
        <source>Build Texture &amp;Atlases…</source>
        <translation>Construire des &amp;atlas de textures…</translation>
    </message>
    <message>
        <source>Build Texture Atlases</source>
        <translation>Construire des atlas de textures</translation>
    </message>
    <message>
        <source>Packs textures that do not tile, and plain colours, on shared sheets, and then merges the fragments.</source>
        <translation>Range sur des planches communes les textures qui ne se répètent pas et les couleurs unies, puis fusionne les fragments.</translation>
    </message>
    <message>
        <source>Draw calls</source>
        <translation>Appels de dessin</translation>
    </message>
    <message>
        <source>Triangles from afar</source>
        <translation>Triangles vus de loin</translation>
    </message>
    <message>
        <source>The whole level</source>
        <translation>Tout le niveau</translation>
    </message>
    <message>
        <source>The selection</source>
        <translation>La sélection</translation>
    </message>
    <message>
        <source>Apply to</source>
        <translation>Appliquer à</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Après</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Variation</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Calcul en cours…</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1&#xa0;: %2 → %3</translation>
    </message>
    <message>
        <source>--replace puts this level in the place of the other.</source>
        <translation>--replace met ce niveau à la place de l&apos;autre.</translation>
    </message>
    <message>
        <source>Replaces a mod of that name that another level made. Without it, both are kept.</source>
        <translation>Remplace un mod de ce nom créé par un autre niveau. Sinon, les deux sont gardés.</translation>
    </message>
    <message>
        <source>Levels, packs or models to open, each in a tab.</source>
        <translation>Les niveaux, paquets ou modèles à ouvrir, chacun dans un onglet.</translation>
    </message>
    <message>
        <source>The saved faces of a mesh are damaged.</source>
        <translation>Les faces enregistrées d&apos;un maillage sont endommagées.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Concerne</translation>
    </message>
    <message>
        <source>A value is of the wrong type.</source>
        <translation>Une valeur n&apos;est pas du bon type.</translation>
    </message>
    <message>
        <source>It is read-only, or lies on a disk that is. Save it under another name or elsewhere.</source>
        <translation>Il est en lecture seule, ou sur un disque qui l&apos;est. Enregistrez-le sous un autre nom ou ailleurs.</translation>
    </message>
    <message>
        <source>The folder cannot be made: %1</source>
        <translation>Impossible de créer le dossier&#xa0;: %1</translation>
    </message>
    <message>
        <source>The file is not UTF-8, so these names were read as Latin-1: %1.</source>
        <translation>Le fichier n&apos;est pas en UTF-8, et ces noms ont donc été lus en Latin-1&#xa0;: %1.</translation>
    </message>
    <message>
        <source>It is damaged: a mesh that is compressed with Draco cannot be unpacked. Export it again.</source>
        <translation>Il est endommagé&#xa0;: un maillage compressé avec Draco ne peut pas être décompressé. Exportez-le de nouveau.</translation>
    </message>
    <message>
        <source>Its meshes are compressed with %1, which cannot be read. Export it with Draco or with no compression.</source>
        <translation>Ses maillages sont compressés avec %1, qui est illisible. Exportez-le avec Draco ou sans compression.</translation>
    </message>
    <message>
        <source>It needs the glTF extension %1, which cannot be read. Export it without that.</source>
        <translation>Il exige l&apos;extension glTF %1, qui est illisible. Exportez-le sans elle.</translation>
    </message>
    <message>
        <source>It has more than %L1 objects and instances. Export a part of it.</source>
        <translation>Il a plus de %L1 objets et instances. Exportez-en une partie.</translation>
    </message>
    <message>
        <source>It is glTF 1, which cannot be read. Export it as glTF 2.0.</source>
        <translation>C&apos;est du glTF 1, qui est illisible. Exportez-le en glTF 2.0.</translation>
    </message>
    <message>
        <source>The level keeps its own copy of these textures: %1.</source>
        <translation>Le niveau garde sa propre copie de ces textures&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Some editor settings of these could not be read: %1.</source>
        <translation>Certains réglages de l&apos;éditeur n&apos;ont pas pu être lus pour&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The mask or emission of %1 was left out, because it has UVs of its own.</source>
        <translation>Le masque ou l&apos;émission de %1 a été omis, car il a ses propres UV.</translation>
    </message>
    <message>
        <source>These are hidden in the file, and were left out: %1.</source>
        <translation>Ces objets sont masqués dans le fichier, et ont été omis&#xa0;: %1.</translation>
    </message>
    <message>
        <source>All of its meshes are hidden. Show them, and export it again.</source>
        <translation>Tous ses maillages sont masqués. Affichez-les, et exportez-le de nouveau.</translation>
    </message>
    <message>
        <source>The file has no lights, so %1 came back as last exported from here. In Blender&apos;s glTF export, turn on Include &gt; Punctual Lights.</source>
        <translation>Le fichier n&apos;a pas de lumières, et celles-ci reviennent donc telles qu&apos;exportées d&apos;ici&#xa0;: %1. Dans l&apos;export glTF de Blender, activez Inclure &gt; Éclairages ponctuels (Punctual Lights).</translation>
    </message>
    <message>
        <source>These entities have lost their classes, and became locators: %1.</source>
        <translation>Ces entités ont perdu leur classe, et sont devenues des repères&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The classes of these entities were guessed from their names: %1.</source>
        <translation>La classe de ces entités a été déduite de leur nom&#xa0;: %1.</translation>
    </message>
    <message>
        <source>This level has lost its custom properties, so it was rebuilt from its names, without entities&apos; variables, texture paths, material flags or editor settings. In Blender&apos;s glTF export, turn on Include &gt; Custom Properties and Punctual Lights.</source>
        <translation>Ce niveau a perdu ses propriétés personnalisées, et a donc été reconstitué d&apos;après ses noms, sans les variables des entités, les chemins de texture, les options des matériaux ni les réglages d&apos;éditeur. Dans l&apos;export glTF de Blender, activez Inclure &gt; Propriétés personnalisées (Custom Properties) et Éclairages ponctuels (Punctual Lights).</translation>
    </message>
    <message>
        <source>The setting &apos;%1&apos; is unknown to this version of PsyEdit.</source>
        <translation>Le réglage «&#xa0;%1&#xa0;» est inconnu de cette version de PsyEdit.</translation>
    </message>
    <message>
        <source>The setting &apos;%1&apos; is damaged. %2</source>
        <translation>Le réglage «&#xa0;%1&#xa0;» est endommagé. %2</translation>
    </message>
    <message>
        <source>editor object</source>
        <translation>objet de l&apos;éditeur</translation>
    </message>
    <message>
        <source>No area of the game is known to have the sound &apos;%1&apos;, so it may be silent.</source>
        <translation>Aucune zone du jeu n&apos;est connue pour contenir le son «&#xa0;%1&#xa0;»&#xa0;: il risque donc de rester muet.</translation>
    </message>
    <message>
        <source>There is a mod named %1 already, which another level made.</source>
        <translation>Il existe déjà un mod nommé %1, créé par un autre niveau.</translation>
    </message>
    <message>
        <source>There is a mod named %1 already, which was made from %2.</source>
        <translation>Il existe déjà un mod nommé %1, créé à partir de %2.</translation>
    </message>
    <message>
        <source>The mod no longer uses it, but you have changed it, so it was kept.</source>
        <translation>Le mod ne l&apos;utilise plus, mais vous l&apos;avez modifié&#xa0;: il a donc été gardé.</translation>
    </message>
    <message>
        <source>Install Astralathe in the game&apos;s folder, which has no %1. The game loads mods only through it.</source>
        <translation>Installez Astralathe dans le dossier du jeu, où il manque %1. Le jeu ne charge les mods qu&apos;à travers lui.</translation>
    </message>
    <message>
        <source>Run %1 once in the game&apos;s folder. It makes native_assets, without which a new level lacks the game&apos;s skies, textures, models and entity classes.</source>
        <translation>Lancez une fois %1 dans le dossier du jeu. Il crée native_assets, sans lequel un nouveau niveau n&apos;a ni les ciels, ni les textures, ni les modèles, ni les classes d&apos;entités du jeu.</translation>
    </message>
    <message>
        <source>The mod %1, which an earlier version of PsyEdit made from a level of this name, now belongs to this level.</source>
        <translation>Le mod %1, qu&apos;une version antérieure de PsyEdit a créé à partir d&apos;un niveau de ce nom, appartient désormais à ce niveau.</translation>
    </message>
    <message>
        <source>The mod %1 is another level&apos;s, so this one is %2.</source>
        <translation>Le mod %1 est celui d&apos;un autre niveau&#xa0;: celui-ci s&apos;appelle donc %2.</translation>
    </message>
    <message>
        <source>This level&apos;s mod under its earlier name is still installed. Delete %1 if you no longer need it.</source>
        <translation>Le mod de ce niveau est toujours installé sous son ancien nom. Supprimez %1 si vous n&apos;en avez plus besoin.</translation>
    </message>
    <message>
        <source>Another mod uses the name %1, so this level is loaded as %2.</source>
        <translation>Un autre mod utilise le nom %1&#xa0;: ce niveau est donc chargé sous le nom %2.</translation>
    </message>
    <message>
        <source>Saving will keep that file as %1.</source>
        <translation>L&apos;enregistrement conservera ce fichier sous le nom %1.</translation>
    </message>
    <message>
        <source>This level was renamed or copied. Its light, shapes and settings were found in %1.</source>
        <translation>Ce niveau a été renommé ou copié. Sa lumière, ses formes et ses réglages ont été trouvés dans %1.</translation>
    </message>
    <message>
        <source>This DDS has a pixel format that the game lacks, such as BC7 or floating point. Save it as DXT1, DXT5 or 8-bit RGBA.</source>
        <translation>Ce DDS a un format de pixel que le jeu n&apos;a pas, tel que BC7 ou la virgule flottante. Enregistrez-le en DXT1, en DXT5 ou en RGBA 8 bits.</translation>
    </message>
    <message>
        <source>Type a height, then Enter · Esc: keep this one · Drag: draw another</source>
        <translation>Tapez une hauteur, puis Entrée · Échap&#xa0;: garder celle-ci · Glisser&#xa0;: tracer une autre forme</translation>
    </message>
    <message>
        <source>Double-click one to select it</source>
        <translation>Double-cliquez sur un objet pour le sélectionner</translation>
    </message>
    <message>
        <source>Click an object in the view or the hierarchy, or drag round several · Esc: cancel</source>
        <translation>Cliquez sur un objet dans la vue ou la hiérarchie, ou encadrez-en plusieurs · Échap&#xa0;: annuler</translation>
    </message>
    <message>
        <source>Pick Objects</source>
        <translation>Désigner des objets</translation>
    </message>
    <message>
        <source>The new parent has been deleted meanwhile.</source>
        <translation>Le nouveau parent a été supprimé entre-temps.</translation>
    </message>
    <message>
        <source>If both are kept, this one gets a number. You can also give it another name under Game &gt; Level Settings.</source>
        <translation>Si les deux sont gardés, celui-ci reçoit un numéro. Vous pouvez aussi lui donner un autre nom dans Jeu &gt; Réglages du niveau.</translation>
    </message>
    <message>
        <source>Keep Both</source>
        <translation>Garder les deux</translation>
    </message>
    <message>
        <source>Replace It</source>
        <translation>Le remplacer</translation>
    </message>
    <message>
        <source>Astralathe needs the Windows game: through Wine, or through Steam with Proton and the launch options
%1</source>
        <translation>Astralathe a besoin du jeu pour Windows&#xa0;: par Wine, ou par Steam avec Proton et les options de lancement
%1</translation>
    </message>
    <message>
        <source>Before the game can play this level:</source>
        <translation>Avant de pouvoir jouer ce niveau dans le jeu&#xa0;:</translation>
    </message>
    <message>
        <source>Export Now</source>
        <translation>Exporter maintenant</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>&amp;Close Level</source>
        <translation>&amp;Fermer le niveau</translation>
    </message>
    <message>
        <source>&amp;Next Level</source>
        <translation>Niveau &amp;suivant</translation>
    </message>
    <message>
        <source>&amp;Previous Level</source>
        <translation>Niveau &amp;précédent</translation>
    </message>
    <message>
        <source>Another tab has unsaved work on &apos;%1&apos;. Saving that will ask for a name.</source>
        <translation>Un autre onglet contient des modifications non enregistrées de «&#xa0;%1&#xa0;». Un nom sera demandé pour les enregistrer.</translation>
    </message>
    <message>
        <source>A scale of %1 would leave nothing to see.</source>
        <translation>Une échelle de %1 ne laisserait rien à voir.</translation>
    </message>
    <message>
        <source>Moved your level script to %1, where it goes on running.</source>
        <translation>Votre script de niveau a été déplacé vers %1, où il continue de s&apos;exécuter.</translation>
    </message>
    <message>
        <source>Put your level script aside as %1. It no longer runs: copy what you need into the level&apos;s own script.</source>
        <translation>Votre script de niveau a été mis de côté sous le nom %1. Il ne s&apos;exécute plus&#xa0;: copiez ce dont vous avez besoin dans le script propre au niveau.</translation>
    </message>
    <message>
        <source>While that script is kept, the level&apos;s settings and rules may not reach the game. --move-script moves it beside the level.</source>
        <translation>Tant que ce script est conservé, les réglages et les règles du niveau peuvent ne pas parvenir au jeu. --move-script le déplace à côté du niveau.</translation>
    </message>
    <message>
        <source>Moves a level script that you have changed in the mod&apos;s folder beside the level.</source>
        <translation>Déplace à côté du niveau un script de niveau que vous avez modifié dans le dossier du mod.</translation>
    </message>
    <message>
        <source>It cannot work here: the game has not made its variables public.</source>
        <translation>Il ne peut pas fonctionner ici&#xa0;: ses variables ne sont pas publiques.</translation>
    </message>
    <message>
        <source>Cannot work: use the piece</source>
        <translation>Inutilisable&#xa0;: voir l’élément</translation>
    </message>
    <message>
        <source>Cannot work: use a rule</source>
        <translation>Inutilisable&#xa0;: voir les règles</translation>
    </message>
    <message>
        <source>Use the piece Jump pad.</source>
        <translation>Utilisez l’élément Tremplin.</translation>
    </message>
    <message>
        <source>It cannot work here: it follows a line that PsyEdit cannot make.</source>
        <translation>Il ne peut pas fonctionner ici&#xa0;: il suit une ligne que PsyEdit ne sait pas créer.</translation>
    </message>
    <message>
        <source>Use a mover or a jump pad, or copy one from a level of the game.</source>
        <translation>Utilisez un mobile ou un tremplin, ou copiez-en un d’un niveau du jeu.</translation>
    </message>
    <message>
        <source>Cannot work: use a mover</source>
        <translation>Inutilisable&#xa0;: voir les mobiles</translation>
    </message>
    <message>
        <source>Make any mesh a mover, or use the piece Pressure plate with door.</source>
        <translation>Faites un mobile d’un maillage, ou utilisez l’élément Dalle et porte.</translation>
    </message>
    <message>
        <source>Make any mesh a mover, or use the piece Moving platform.</source>
        <translation>Faites un mobile d’un maillage, ou utilisez l’élément Plateforme mobile.</translation>
    </message>
    <message>
        <source>Use the piece Pressure plate with door, or a trigger with a rule.</source>
        <translation>Utilisez l’élément Dalle et porte, ou un déclencheur avec une règle.</translation>
    </message>
    <message>
        <source>Use a rule that removes a mesh.</source>
        <translation>Utilisez une règle qui supprime un maillage.</translation>
    </message>
    <message>
        <source>Use a rule that sets the fog.</source>
        <translation>Utilisez une règle qui fixe le brouillard.</translation>
    </message>
    <message>
        <source>Cannot work: use a jump pad</source>
        <translation>Inutilisable&#xa0;: voir le tremplin</translation>
    </message>
    <message>
        <source>It is unlikely to work: the game only drops these, and never places one.</source>
        <translation>Il a peu de chances de fonctionner&#xa0;: le jeu en laisse tomber, mais n’en place jamais.</translation>
    </message>
    <message>
        <source>Use a mesh with a rule for when Raz takes it.</source>
        <translation>Utilisez un maillage avec une règle pour quand Raz le ramasse.</translation>
    </message>
    <message>
        <source>Unlikely to work: use a rule</source>
        <translation>Douteux&#xa0;: voir les règles</translation>
    </message>
    <message>
        <source>It is unlikely to work: the game only spawns these from a level&apos;s pool.</source>
        <translation>Il a peu de chances de fonctionner&#xa0;: le jeu ne les tire que de la réserve d’un niveau.</translation>
    </message>
    <message>
        <source>Use the piece Enemy ambush, or an exploding or burly censor.</source>
        <translation>Utilisez l’élément Embuscade, ou un censeur explosif ou costaud.</translation>
    </message>
    <message>
        <source>Unlikely to work: use an ambush</source>
        <translation>Douteux&#xa0;: voir l’embuscade</translation>
    </message>
    <message>
        <source>It is unlikely to work: it draws on a pool that a new level lacks.</source>
        <translation>Il a peu de chances de fonctionner&#xa0;: il puise dans une réserve qu’un nouveau niveau n’a pas.</translation>
    </message>
    <message>
        <source>Use the piece Enemy ambush, or a rule that spawns enemies.</source>
        <translation>Utilisez l’élément Embuscade, ou une règle qui fait apparaître des ennemis.</translation>
    </message>
    <message>
        <source>The game often spawns these from a pool.</source>
        <translation>Le jeu les tire souvent d’une réserve.</translation>
    </message>
    <message>
        <source>Exploding and burly censors are known to work in any level.</source>
        <translation>On sait que les censeurs explosifs et costauds fonctionnent dans tout niveau.</translation>
    </message>
    <message>
        <source>It is thought to act when Raz enters its box.</source>
        <translation>On suppose qu’il agit quand Raz entre dans sa boîte.</translation>
    </message>
    <message>
        <source>A ready-made piece is the safer choice, and can be playtested.</source>
        <translation>Un élément tout fait est plus sûr, et fonctionne dans l’essai.</translation>
    </message>
    <message>
        <source>It is thought to act when Raz enters its box, and is saved for the whole game.</source>
        <translation>On suppose qu’il agit quand Raz entre dans sa boîte. Il est sauvegardé pour tout le jeu.</translation>
    </message>
    <message>
        <source>The game&apos;s figments come with a mesh, so a bare one may show nothing.</source>
        <translation>Les fantaisies du jeu ont un maillage&#xa0;: une fantaisie seule peut rester invisible.</translation>
    </message>
    <message>
        <source>The piece Collect them all makes pickups of your own.</source>
        <translation>L’élément Tout ramasser crée vos propres objets à ramasser.</translation>
    </message>
    <message>
        <source>The game has these only in the camp.</source>
        <translation>Le jeu n’en a que dans le camp.</translation>
    </message>
    <message>
        <source>Raz needs the cobweb duster to clear it.</source>
        <translation>Raz a besoin du plumeau pour l’enlever.</translation>
    </message>
    <message>
        <source>It needs a baggage tag of the same kind. Use each kind once.</source>
        <translation>Il lui faut une étiquette du même type. N’utilisez chaque type qu’une fois.</translation>
    </message>
    <message>
        <source>With Always appears, it is back each time that the level loads. Without, it may never show.</source>
        <translation>Avec Apparaît toujours, il revient à chaque chargement du niveau. Sans cela, il peut ne jamais apparaître.</translation>
    </message>
    <message>
        <source>Vaults with the same reel, the game&apos;s own included, vanish together once one is opened.</source>
        <translation>Les coffres de même bobine, y compris ceux du jeu, disparaissent tous dès que l’un est ouvert.</translation>
    </message>
    <message>
        <source>It probably needs a model.</source>
        <translation>Il lui faut sans doute un modèle.</translation>
    </message>
    <message>
        <source>Its variables are not public, so it may do nothing.</source>
        <translation>Ses variables ne sont pas publiques&#xa0;: il peut ne rien faire.</translation>
    </message>
    <message>
        <source>Raz does not drown in it.</source>
        <translation>Raz ne s’y noie pas.</translation>
    </message>
    <message>
        <source>Put the piece Kill volume under it.</source>
        <translation>Placez l’élément Volume mortel en dessous.</translation>
    </message>
    <message>
        <source>That number is too large.</source>
        <translation>Ce nombre est trop grand.</translation>
    </message>
    <message>
        <source>The player start is inside something solid.</source>
        <translation>Le départ du joueur est à l&apos;intérieur d&apos;un solide.</translation>
    </message>
    <message>
        <source>Move on Top</source>
        <translation>Poser dessus</translation>
    </message>
    <message>
        <source>It sets itself off again for ever, and never waits. Add a Wait, or make it fire once.</source>
        <translation>Elle se redéclenche sans fin et n&apos;attend jamais. Ajoutez une attente, ou ne la déclenchez qu&apos;une fois.</translation>
    </message>
    <message>
        <source>Rule %1: %2</source>
        <translation>Règle %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>No rule sets the flag &apos;%1&apos;.</source>
        <translation>Aucune règle ne lève l&apos;indicateur «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Your script has no function &apos;%1&apos;.</source>
        <translation>Votre script n&apos;a pas de fonction «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>It does nothing without a trigger named &apos;%1&apos;.</source>
        <translation>Il ne fait rien sans un déclencheur nommé «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Add Box</source>
        <translation>Ajouter la boîte</translation>
    </message>
    <message>
        <source>It has no model to show. Choose one in the inspector.</source>
        <translation>Il n&apos;a pas de modèle à montrer. Choisissez-en un dans l&apos;inspecteur.</translation>
    </message>
    <message>
        <source>The class &apos;%1&apos; is not in Place, and was not found in the game or its mods.</source>
        <translation>La classe «&#xa0;%1&#xa0;» n&apos;est pas dans Placer, et n&apos;a été trouvée ni dans le jeu ni dans ses mods.</translation>
    </message>
    <message>
        <source>The level &apos;%1&apos; is not in the game, among its mods or beside this one.</source>
        <translation>Le niveau «&#xa0;%1&#xa0;» n&apos;est ni dans le jeu, ni parmi ses mods, ni à côté de celui-ci.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; finds its box by name, so it must have one.</source>
        <translation>«&#xa0;%1&#xa0;» trouve sa boîte par son nom&#xa0;: il lui en faut un.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; finds its box by name, and the name &apos;%2&apos; is taken.</source>
        <translation>«&#xa0;%1&#xa0;» trouve sa boîte par son nom, et le nom «&#xa0;%2&#xa0;» est déjà pris.</translation>
    </message>
    <message>
        <source>Unless it is lit or scripted</source>
        <translation>Sauf s&apos;il est éclairé ou scripté</translation>
    </message>
    <message>
        <source>The script was stopped, since it uses too much memory.</source>
        <translation>Le script a été arrêté, car il utilise trop de mémoire.</translation>
    </message>
    <message>
        <source>The script was stopped, since it ran for too long without waiting. Look for a loop that never ends.</source>
        <translation>Le script a été arrêté, car il a tourné trop longtemps sans attendre. Cherchez une boucle sans fin.</translation>
    </message>
    <message>
        <source>The &apos;if&apos;, loop or condition that starts here is too long for the game, which allows about 120 short lines in one. Move a part of it into a function.</source>
        <translation>Le «&#xa0;if&#xa0;», la boucle ou la condition qui commence ici dépasse ce que le jeu permet, soit environ 120 lignes courtes. Déplacez-en une partie dans une fonction.</translation>
    </message>
    <message>
        <source>This needs more than the %1 values at once that the game allows. Use fewer locals or arguments.</source>
        <translation>Il faut ici plus que les %1 valeurs simultanées que le jeu permet. Utilisez moins de variables locales ou d&apos;arguments.</translation>
    </message>
    <message>
        <source>One function holds more than the %1 numbers that the game allows. Split it into several.</source>
        <translation>Une fonction contient plus que les %1 nombres que le jeu permet. Divisez-la en plusieurs.</translation>
    </message>
    <message>
        <source>The game cannot end a block of so many locals by assigning to a field. Use fewer locals.</source>
        <translation>Le jeu ne peut pas finir un bloc qui a tant de variables locales par l&apos;affectation d&apos;un champ. Utilisez-en moins.</translation>
    </message>
    <message>
        <source>The game cannot assign to so many variables at once.</source>
        <translation>Le jeu ne peut pas affecter autant de variables à la fois.</translation>
    </message>
    <message>
        <source>One function or file holds more than the %1 functions that the game allows.</source>
        <translation>Une fonction ou un fichier contient plus que les %1 fonctions que le jeu permet.</translation>
    </message>
    <message>
        <source>The game&apos;s Lua has no percent operator. For a remainder, write mod(a, b).</source>
        <translation>Le Lua du jeu n&apos;a pas d&apos;opérateur pour cent. Pour un reste, écrivez mod(a, b).</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>une valeur</translation>
    </message>
    <message>
        <source>Put a space between a number and the two points that join it to a text.</source>
        <translation>Mettez une espace entre un nombre et les deux points qui le joignent à un texte.</translation>
    </message>
    <message>
        <source>The game cannot read this number. Write it like 12, 0.5 or 1e6.</source>
        <translation>Le jeu ne peut pas lire ce nombre. Écrivez-le comme 12, 0.5 ou 1e6.</translation>
    </message>
    <message>
        <source>This table lists more than the %1 items that the game allows. Add the rest afterwards.</source>
        <translation>Cette table énumère plus que les %1 éléments que le jeu permet. Ajoutez les autres ensuite.</translation>
    </message>
    <message>
        <source>In the game&apos;s Lua, a table has its plain items together and its named ones together, with one ; between them: {1, 2; name = 3}</source>
        <translation>Dans le Lua du jeu, une table groupe ses éléments simples d&apos;un côté et ses éléments nommés de l&apos;autre, séparés par un seul point-virgule&#xa0;: {1, 2; nom = 3}</translation>
    </message>
    <message>
        <source>A \ before digits gives a character&apos;s code, which is at most 255. For a backslash, write \\.</source>
        <translation>Un \ suivi de chiffres donne le code d&apos;un caractère, au plus 255. Pour une barre oblique inverse, écrivez \\.</translation>
    </message>
    <message>
        <source>This is compiled Lua. Only a script&apos;s text can be used.</source>
        <translation>Ceci est du Lua compilé. Seul le texte d&apos;un script est utilisable.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, ligne %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>The game&apos;s Lua has no #. Use getn(table) or strlen(text), and -- to start a comment.</source>
        <translation>Le Lua du jeu n&apos;a pas de #. Utilisez getn(table) ou strlen(texte), et -- pour commencer un commentaire.</translation>
    </message>
    <message>
        <source>Lua has no &apos;%1&apos;. Use ~=, not, and, or.</source>
        <translation>Lua n&apos;a pas de «&#xa0;%1&#xa0;». Utilisez ~=, not, and, or.</translation>
    </message>
    <message>
        <source>In the game&apos;s Lua, the values of ... are in the table &apos;arg&apos;.</source>
        <translation>Dans le Lua du jeu, les valeurs de ... sont dans la table «&#xa0;arg&#xa0;».</translation>
    </message>
    <message>
        <source>The character with the code %1 can stand only in quotes or in a comment. Names have plain letters, digits and _.</source>
        <translation>Le caractère de code %1 ne peut figurer qu&apos;entre guillemets ou dans un commentaire. Les noms ont des lettres sans accent, des chiffres et _.</translation>
    </message>
    <message>
        <source>This lies more than %1 blocks or brackets deep.</source>
        <translation>Ceci est imbriqué dans plus de %1 blocs ou parenthèses.</translation>
    </message>
    <message>
        <source>This &apos;%1&apos; has nothing to close.</source>
        <translation>Ce «&#xa0;%1&#xa0;» n&apos;a rien à fermer.</translation>
    </message>
    <message>
        <source>The [[ on this line is never closed by ]].</source>
        <translation>Le [[ de cette ligne n&apos;est jamais fermé par ]].</translation>
    </message>
    <message>
        <source>The text on this line lacks its closing quote.</source>
        <translation>Il manque le guillemet fermant au texte de cette ligne.</translation>
    </message>
    <message>
        <source>The %1 on this line is never closed by %2.</source>
        <translation>Le %1 de cette ligne n&apos;est jamais fermé par %2.</translation>
    </message>
    <message>
        <source>%1 for the %2 on line %3</source>
        <translation>%1 pour le %2 de la ligne %3</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>un nom</translation>
    </message>
    <message>
        <source>The script ends where it needs %1.</source>
        <translation>Le script se termine là où il faut %1.</translation>
    </message>
    <message>
        <source>Expected %1, but found %2.</source>
        <translation>Il faut ici %1, et non %2.</translation>
    </message>
    <message>
        <source>One function or file holds more than the %1 texts and names that the game allows. Split it into several functions.</source>
        <translation>Une fonction ou un fichier contient plus que les %1 textes et noms que le jeu permet. Répartissez-les entre plusieurs fonctions.</translation>
    </message>
    <message>
        <source>One function has more than the %1 locals that the game allows. Put some in a table.</source>
        <translation>Une fonction a plus que les %1 variables locales que le jeu permet. Mettez-en dans une table.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a local of the code around this function, which the game&apos;s Lua cannot reach. Write %2 for a copy of it, or make it global.</source>
        <translation>«&#xa0;%1&#xa0;» est une variable locale du code qui entoure cette fonction, hors de portée dans le Lua du jeu. Écrivez %2 pour en avoir une copie, ou rendez-la globale.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is within reach here, so write it with no percent sign.</source>
        <translation>«&#xa0;%1&#xa0;» est à portée ici&#xa0;: écrivez-le sans signe pour cent.</translation>
    </message>
    <message>
        <source>%1 reaches only the function just outside. Copy it there first, into a local of another name.</source>
        <translation>%1 n&apos;atteint que la fonction immédiatement englobante. Copiez-y d&apos;abord la valeur dans une variable locale d&apos;un autre nom.</translation>
    </message>
    <message>
        <source>One function copies more than the %1 outer variables that the game allows. Put some in a table.</source>
        <translation>Une fonction copie plus que les %1 variables extérieures que le jeu permet. Mettez-en dans une table.</translation>
    </message>
    <message>
        <source>This function has more than the %1 parameters that the game allows.</source>
        <translation>Cette fonction a plus que les %1 paramètres que le jeu permet.</translation>
    </message>
    <message>
        <source>The script cannot wait here. A state can, and so can a function that a rule calls.</source>
        <translation>Le script ne peut pas attendre ici. Un état le peut, ainsi qu&apos;une fonction appelée par une règle.</translation>
    </message>
    <message>
        <source>Too many calls lie inside each other. Look for a function that always calls itself.</source>
        <translation>Trop d&apos;appels sont imbriqués. Cherchez une fonction qui s&apos;appelle toujours elle-même.</translation>
    </message>
    <message>
        <source>&apos;end&apos; after the &apos;%1&apos; on line %2</source>
        <translation>«&#xa0;end&#xa0;» après le «&#xa0;%1&#xa0;» de la ligne %2</translation>
    </message>
    <message>
        <source>the start of a statement</source>
        <translation>le début d&apos;une instruction</translation>
    </message>
    <message>
        <source>To compare two values, write == with two signs.</source>
        <translation>Pour comparer deux valeurs, écrivez == avec deux signes.</translation>
    </message>
    <message>
        <source>In the game&apos;s Lua, a loop over a table is written: for key, value in table do</source>
        <translation>Dans le Lua du jeu, une boucle sur une table s&apos;écrit&#xa0;: for cle, valeur in table do</translation>
    </message>
    <message>
        <source>In the game&apos;s Lua, a function&apos;s name has at most two parts. Write a.b.c = function() instead.</source>
        <translation>Dans le Lua du jeu, le nom d&apos;une fonction a au plus deux parties. Écrivez plutôt a.b.c = function().</translation>
    </message>
    <message>
        <source>The game&apos;s Lua has no &apos;local function&apos;. Write: local name = function()</source>
        <translation>Le Lua du jeu n&apos;a pas de «&#xa0;local function&#xa0;». Écrivez&#xa0;: local nom = function()</translation>
    </message>
    <message>
        <source>A copy made with a percent sign, or a call, cannot be assigned to. Keep the value in a table.</source>
        <translation>On ne peut affecter ni une copie faite avec un signe pour cent, ni un appel. Gardez la valeur dans une table.</translation>
    </message>
    <message>
        <source>This line neither assigns with = nor calls with brackets. A comment starts with --.</source>
        <translation>Cette ligne n&apos;est ni une affectation avec =, ni un appel avec des parenthèses. Un commentaire commence par --.</translation>
    </message>
    <message>
        <source>&apos;=&apos; or the brackets of a call</source>
        <translation>«&#xa0;=&#xa0;» ou les parenthèses d&apos;un appel</translation>
    </message>
    <message>
        <source>This &apos;break&apos; is in no loop.</source>
        <translation>Ce «&#xa0;break&#xa0;» n&apos;est dans aucune boucle.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be a mover: only meshes and groups of meshes can.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas être un mobile&#xa0;: seuls les maillages et les groupes de maillages le peuvent.</translation>
    </message>
    <message>
        <source>Sliding Door</source>
        <translation>Porte coulissante</translation>
    </message>
    <message>
        <source>Swinging Door</source>
        <translation>Porte battante</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>Ascenseur</translation>
    </message>
    <message>
        <source>Spinner</source>
        <translation>Tourniquet</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>Plate-forme</translation>
    </message>
    <message>
        <source>A mover can have at most %1 stops.</source>
        <translation>Un mobile peut avoir au plus %1 arrêts.</translation>
    </message>
    <message>
        <source>A mover needs at least one stop. To make &apos;%1&apos; stand still, use Remove Mover.</source>
        <translation>Un mobile a besoin d&apos;au moins un arrêt. Pour immobiliser «&#xa0;%1&#xa0;», utilisez Retirer le mobile.</translation>
    </message>
    <message>
        <source>A rule waited for &apos;%1&apos; to arrive at the stop that was removed. Check that rule.</source>
        <translation>Une règle attendait que «&#xa0;%1&#xa0;» arrive à l&apos;arrêt qui a été retiré. Vérifiez cette règle.</translation>
    </message>
    <message>
        <source>The game reads only Latin-1 text, which has no &apos;%1&apos;.</source>
        <translation>Le jeu ne lit que du texte Latin-1, qui n&apos;a pas de «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>It exists already, so the level now runs this script.</source>
        <translation>Il existe déjà&#xa0;: le niveau exécute donc désormais ce script.</translation>
    </message>
    <message>
        <source>The level&apos;s own script stayed in %1.</source>
        <translation>Le script du niveau est resté dans %1.</translation>
    </message>
    <message>
        <source>This level&apos;s own Lua. A rule can call any function of this file.
These are called by themselves, if you define them:
%1

The game has Lua 4.0:
    Only nil is false. There is no true or false, so use 1 and nil.
    Loop with &quot;for key, value in list do&quot;, and count with getn(list).
    Variables that functions share must be global.

For example:</source>
        <translation>Le Lua propre à ce niveau. Une règle peut appeler toute fonction de ce fichier.
Celles-ci sont appelées d&apos;elles-mêmes, si vous les définissez&#xa0;:
%1

Le jeu utilise Lua 4.0&#xa0;:
    Seul nil est faux. Il n&apos;y a ni true ni false&#xa0;: utilisez 1 et nil.
    Bouclez avec &quot;for cle, valeur in liste do&quot;, et comptez avec getn(liste).
    Les variables que des fonctions partagent doivent être globales.

Par exemple&#xa0;:</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot name a function. Use plain letters, digits and _, start with a letter, and avoid Lua&apos;s own words.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas nommer une fonction. Utilisez des lettres sans accent, des chiffres et _, commencez par une lettre et évitez les mots réservés de Lua.</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>Point de contrôle</translation>
    </message>
    <message>
        <source>All clear!</source>
        <translation>La voie est libre&#xa0;!</translation>
    </message>
    <message>
        <source>Press jump twice to go higher.</source>
        <translation>Sautez deux fois pour aller plus haut.</translation>
    </message>
    <message>
        <source>You found them all!</source>
        <translation>Vous les avez toutes trouvées&#xa0;!</translation>
    </message>
    <message>
        <source>Where Raz returns if he dies</source>
        <translation>Raz y revient s’il meurt</translation>
    </message>
    <message>
        <source>Kill volume</source>
        <translation>Volume mortel</translation>
    </message>
    <message>
        <source>Kills Raz, as in a pit</source>
        <translation>Tue Raz, comme un gouffre</translation>
    </message>
    <message>
        <source>Damage volume</source>
        <translation>Volume de dégâts</translation>
    </message>
    <message>
        <source>Hurts Raz while he is in it</source>
        <translation>Blesse Raz tant qu’il y est</translation>
    </message>
    <message>
        <source>Teleporter pair</source>
        <translation>Paire de téléporteurs</translation>
    </message>
    <message>
        <source>Each pad sends Raz to the other</source>
        <translation>Chaque socle mène à l&apos;autre</translation>
    </message>
    <message>
        <source>Level exit</source>
        <translation>Sortie de niveau</translation>
    </message>
    <message>
        <source>An arch to another level</source>
        <translation>Mène à un autre niveau</translation>
    </message>
    <message>
        <source>Pressure plate with door</source>
        <translation>Dalle et porte</translation>
    </message>
    <message>
        <source>Step on it to open the door</source>
        <translation>Marcher dessus ouvre la porte</translation>
    </message>
    <message>
        <source>Moving platform</source>
        <translation>Plateforme mobile</translation>
    </message>
    <message>
        <source>Carries Raz back and forth</source>
        <translation>Fait l&apos;aller-retour avec Raz</translation>
    </message>
    <message>
        <source>Enemy ambush</source>
        <translation>Embuscade</translation>
    </message>
    <message>
        <source>Censors appear as Raz enters</source>
        <translation>Des censeurs surgissent</translation>
    </message>
    <message>
        <source>Hint sign</source>
        <translation>Panneau d&apos;indice</translation>
    </message>
    <message>
        <source>A message when Raz is near</source>
        <translation>Un message quand Raz approche</translation>
    </message>
    <message>
        <source>Jump pad</source>
        <translation>Tremplin</translation>
    </message>
    <message>
        <source>Throws Raz to its landing place</source>
        <translation>Lance Raz vers son repère</translation>
    </message>
    <message>
        <source>Collect them all</source>
        <translation>Tout ramasser</translation>
    </message>
    <message>
        <source>Five gems, then a reward</source>
        <translation>Cinq gemmes, une récompense</translation>
    </message>
    <message>
        <source>Music zone</source>
        <translation>Zone musicale</translation>
    </message>
    <message>
        <source>Other music while Raz is in it</source>
        <translation>La musique y change</translation>
    </message>
    <message>
        <source>The checkpoint is now “%1”.</source>
        <translation>Le point de contrôle est maintenant «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Raz is hurt. Health: %1</source>
        <translation>Raz est blessé. Santé&#xa0;: %1</translation>
    </message>
    <message>
        <source>Raz is healed. Health: %1</source>
        <translation>Raz est soigné. Santé&#xa0;: %1</translation>
    </message>
    <message>
        <source>Raz dies.</source>
        <translation>Raz meurt.</translation>
    </message>
    <message>
        <source>Raz falls out of the level.</source>
        <translation>Raz tombe hors du niveau.</translation>
    </message>
    <message>
        <source>Raz respawns.</source>
        <translation>Raz réapparaît.</translation>
    </message>
    <message>
        <source>Raz has no lives left, so the game would send him out of the level. The playtest goes on.</source>
        <translation>Raz n&apos;a plus de vies, et le jeu le ferait donc sortir du niveau. L&apos;essai continue.</translation>
    </message>
    <message>
        <source>Raz takes “%1”.</source>
        <translation>Raz ramasse «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Raz defeats “%1”.</source>
        <translation>Raz bat «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” leaves Raz no room, so the playtest lets it pass through him.</source>
        <translation>«&#xa0;%1&#xa0;» ne laisse pas de place à Raz&#xa0;; l&apos;essai le laisse donc le traverser.</translation>
    </message>
    <message>
        <source>Power given: %1</source>
        <translation>Pouvoir donné&#xa0;: %1</translation>
    </message>
    <message>
        <source>Power taken away: %1</source>
        <translation>Pouvoir retiré&#xa0;: %1</translation>
    </message>
    <message>
        <source>The level %1 is loaded next.</source>
        <translation>Le niveau %1 est chargé ensuite.</translation>
    </message>
    <message>
        <source>Sound: %1</source>
        <translation>Son&#xa0;: %1</translation>
    </message>
    <message>
        <source>Music: %1</source>
        <translation>Musique&#xa0;: %1</translation>
    </message>
    <message>
        <source>The music stops.</source>
        <translation>La musique s&apos;arrête.</translation>
    </message>
    <message>
        <source>Mood of the music: %1</source>
        <translation>Humeur de la musique&#xa0;: %1</translation>
    </message>
    <message>
        <source>Ambience: %1</source>
        <translation>Ambiance&#xa0;: %1</translation>
    </message>
    <message>
        <source>The playtest does not show what %1 does.</source>
        <translation>L&apos;essai ne montre pas ce que fait %1.</translation>
    </message>
    <message>
        <source>The class %1 is not known, so its entities do nothing here.</source>
        <translation>La classe %1 est inconnue&#xa0;; ses entités ne font donc rien ici.</translation>
    </message>
    <message>
        <source>The playtest stops and hides the entities of the domain “%1”, but not its meshes.</source>
        <translation>L&apos;essai arrête et masque les entités du domaine «&#xa0;%1&#xa0;», mais pas ses maillages.</translation>
    </message>
    <message>
        <source>Raz died before he reached a floor. Is there one below where he starts?</source>
        <translation>Raz est mort avant d&apos;atteindre un sol. Y en a-t-il un sous son point de départ&#xa0;?</translation>
    </message>
    <message>
        <source>%1 does nothing, because it is given the wrong number of arguments: %2.</source>
        <translation>%1 ne fait rien, car le nombre de ses arguments est faux&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 does nothing, because its argument %2 cannot be %3.</source>
        <translation>%1 ne fait rien, car son argument %2 ne peut pas être %3.</translation>
    </message>
    <message>
        <source>%1 does nothing, because “%2” has been removed.</source>
        <translation>%1 ne fait rien, car «&#xa0;%2&#xa0;» a été supprimé.</translation>
    </message>
    <message>
        <source>There is no entity named “%1”.</source>
        <translation>Aucune entité ne s&apos;appelle «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>There is no trigger named “%1”.</source>
        <translation>Aucun déclencheur ne s&apos;appelle «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” does nothing, because there is no trigger named “%2”.</source>
        <translation>«&#xa0;%1&#xa0;» ne fait rien, car aucun déclencheur ne s&apos;appelle «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” has no state named “%2”.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;a pas d&apos;état nommé «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>The teleporter “%1” has no destination.</source>
        <translation>Le téléporteur «&#xa0;%1&#xa0;» n&apos;a pas de destination.</translation>
    </message>
    <message>
        <source>The id of a timer must be a string that the game does not use itself, unlike %1.</source>
        <translation>L&apos;identifiant d&apos;un minuteur doit être une chaîne que le jeu n&apos;utilise pas lui-même, contrairement à %1.</translation>
    </message>
    <message>
        <source>“%1” does not run, because a Geometry needs bForceSimulate = 1 for that.</source>
        <translation>«&#xa0;%1&#xa0;» ne s&apos;exécute pas, car un Geometry a besoin pour cela de bForceSimulate = 1.</translation>
    </message>
    <message>
        <source>The enemy “%1” was spawned with no call of its scriptSpawned.</source>
        <translation>L&apos;ennemi «&#xa0;%1&#xa0;» est apparu sans appel de son scriptSpawned.</translation>
    </message>
    <message>
        <source>The variables of “%1” could not all be set.</source>
        <translation>Les variables de «&#xa0;%1&#xa0;» n&apos;ont pas toutes pu être définies.</translation>
    </message>
    <message>
        <source>%2 of the class %1 must call the same method of its parent.</source>
        <translation>%2 de la classe %1 doit appeler la même méthode de son parent.</translation>
    </message>
    <message>
        <source>The cutscene “%1” cannot start during another.</source>
        <translation>La cinématique «&#xa0;%1&#xa0;» ne peut pas commencer pendant une autre.</translation>
    </message>
    <message>
        <source>%1 waits, which is possible only within a state.</source>
        <translation>%1 attend, ce qui n&apos;est possible que dans un état.</translation>
    </message>
    <message>
        <source>There is no class %1.</source>
        <translation>Il n&apos;y a pas de classe %1.</translation>
    </message>
    <message>
        <source>%1 must define a function %2 that returns a new object.</source>
        <translation>%1 doit définir une fonction %2 qui renvoie un nouvel objet.</translation>
    </message>
    <message>
        <source>The checkpoint “%1” is no entity of this level.</source>
        <translation>Le point de contrôle «&#xa0;%1&#xa0;» n&apos;est pas une entité de ce niveau.</translation>
    </message>
    <message>
        <source>Raz is to arrive at “%1”, which is no entity of this level.</source>
        <translation>Raz doit arriver à «&#xa0;%1&#xa0;», qui n&apos;est pas une entité de ce niveau.</translation>
    </message>
    <message>
        <source>Entries that the log had no room for: %L1</source>
        <translation>Entrées pour lesquelles le journal n&apos;avait plus de place&#xa0;: %L1</translation>
    </message>
    <message>
        <source>The scripts have made more than %L1 objects.</source>
        <translation>Les scripts ont créé plus de %L1 objets.</translation>
    </message>
    <message>
        <source>The object has been removed.</source>
        <translation>L&apos;objet a été supprimé.</translation>
    </message>
    <message>
        <source>The entities have more than %L1 solid meshes.</source>
        <translation>Les entités ont plus de %L1 maillages solides.</translation>
    </message>
    <message>
        <source>The scripts have made more than %L1 trigger spheres.</source>
        <translation>Les scripts ont créé plus de %L1 déclencheurs sphériques.</translation>
    </message>
    <message>
        <source>The scripts have put more than %1 MB in the saved game.</source>
        <translation>Les scripts ont mis plus de %1 Mo dans la sauvegarde.</translation>
    </message>
    <message>
        <source>It has no target. Pick %1.</source>
        <translation>Il n&apos;y a pas de cible. Choisissez %1.</translation>
    </message>
    <message>
        <source>Its target was deleted. Pick %1.</source>
        <translation>La cible a été supprimée. Choisissez %1.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas %2.</translation>
    </message>
    <message>
        <source>It was made with a newer PsyEdit.</source>
        <translation>Cela vient d&apos;un PsyEdit plus récent.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no stop %2.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;a pas d&apos;arrêt %2.</translation>
    </message>
    <message>
        <source>Its flag has no name.</source>
        <translation>Son indicateur n&apos;a pas de nom.</translation>
    </message>
    <message>
        <source>Fill in its field &apos;%1&apos;.</source>
        <translation>Remplissez le champ «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>It has been deleted meanwhile.</source>
        <translation>Cet élément a été supprimé entre-temps.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is locked. Unlock it to change its rules.</source>
        <translation>«&#xa0;%1&#xa0;» est verrouillé. Déverrouillez-le pour modifier ses règles.</translation>
    </message>
    <message>
        <source>a trigger</source>
        <translation>un déclencheur</translation>
    </message>
    <message>
        <source>a pickup or a mesh</source>
        <translation>un objet à ramasser ou un maillage</translation>
    </message>
    <message>
        <source>an enemy</source>
        <translation>un ennemi</translation>
    </message>
    <message>
        <source>a mover</source>
        <translation>un mobile</translation>
    </message>
    <message>
        <source>a mover or a timer</source>
        <translation>un mobile ou un minuteur</translation>
    </message>
    <message>
        <source>a timer</source>
        <translation>un minuteur</translation>
    </message>
    <message>
        <source>a counter</source>
        <translation>un compteur</translation>
    </message>
    <message>
        <source>a mesh or an entity</source>
        <translation>un maillage ou une entité</translation>
    </message>
    <message>
        <source>a place</source>
        <translation>un endroit</translation>
    </message>
    <message>
        <source>The level starts</source>
        <translation>Le niveau commence</translation>
    </message>
    <message>
        <source>Raz enters a trigger</source>
        <translation>Raz entre (déclencheur)</translation>
    </message>
    <message>
        <source>Raz enters %1</source>
        <translation>Raz entre dans %1</translation>
    </message>
    <message>
        <source>Raz leaves a trigger</source>
        <translation>Raz sort (déclencheur)</translation>
    </message>
    <message>
        <source>Raz leaves %1</source>
        <translation>Raz sort de %1</translation>
    </message>
    <message>
        <source>A pickup is taken</source>
        <translation>Un objet est ramassé</translation>
    </message>
    <message>
        <source>Raz takes %1</source>
        <translation>Raz ramasse %1</translation>
    </message>
    <message>
        <source>Enemies are all dead</source>
        <translation>Les ennemis sont morts</translation>
    </message>
    <message>
        <source>All are dead: %1</source>
        <translation>Tous sont morts&#xa0;: %1</translation>
    </message>
    <message>
        <source>A mover arrives</source>
        <translation>Un mobile arrive</translation>
    </message>
    <message>
        <source>%1 arrives</source>
        <translation>%1 arrive</translation>
    </message>
    <message>
        <source>A counter reaches a number</source>
        <translation>Un compteur atteint…</translation>
    </message>
    <message>
        <source>%1 reaches %2</source>
        <translation>%1 atteint %2</translation>
    </message>
    <message>
        <source>A timer fires</source>
        <translation>Un minuteur sonne</translation>
    </message>
    <message>
        <source>%1 fires</source>
        <translation>%1 sonne</translation>
    </message>
    <message>
        <source>Raz respawns</source>
        <translation>Raz réapparaît</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Secondes</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Santé</translation>
    </message>
    <message>
        <source>Keep in the saved game</source>
        <translation>Garder dans la sauvegarde</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Indicateur</translation>
    </message>
    <message>
        <source>Show a message</source>
        <translation>Afficher un message</translation>
    </message>
    <message>
        <source>Say “%1”</source>
        <translation>Dire «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Play a sound</source>
        <translation>Jouer un son</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>Jouer %1</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Son</translation>
    </message>
    <message>
        <source>Change the music</source>
        <translation>Changer la musique</translation>
    </message>
    <message>
        <source>Change the music to %1</source>
        <translation>Passer à la musique %1</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musique</translation>
    </message>
    <message>
        <source>Start a mover or timer</source>
        <translation>Lancer un mobile ou minuteur</translation>
    </message>
    <message>
        <source>Start %1</source>
        <translation>Lancer %1</translation>
    </message>
    <message>
        <source>Stop a mover or timer</source>
        <translation>Arrêter un mobile ou minuteur</translation>
    </message>
    <message>
        <source>Stop %1</source>
        <translation>Arrêter %1</translation>
    </message>
    <message>
        <source>Reverse a mover</source>
        <translation>Inverser un mobile</translation>
    </message>
    <message>
        <source>Reverse %1</source>
        <translation>Inverser %1</translation>
    </message>
    <message>
        <source>Send a mover back</source>
        <translation>Renvoyer un mobile</translation>
    </message>
    <message>
        <source>Send %1 back</source>
        <translation>Renvoyer %1 au départ</translation>
    </message>
    <message>
        <source>Show something</source>
        <translation>Montrer un objet</translation>
    </message>
    <message>
        <source>Show %1</source>
        <translation>Montrer %1</translation>
    </message>
    <message>
        <source>Hide something</source>
        <translation>Cacher un objet</translation>
    </message>
    <message>
        <source>Hide %1</source>
        <translation>Cacher %1</translation>
    </message>
    <message>
        <source>Spawn something</source>
        <translation>Faire apparaître un objet</translation>
    </message>
    <message>
        <source>Spawn %1</source>
        <translation>Faire apparaître %1</translation>
    </message>
    <message>
        <source>Remove something</source>
        <translation>Retirer un objet</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Retirer %1</translation>
    </message>
    <message>
        <source>Set the checkpoint</source>
        <translation>Fixer le point de contrôle</translation>
    </message>
    <message>
        <source>Set the checkpoint at %1</source>
        <translation>Fixer le point de contrôle à %1</translation>
    </message>
    <message>
        <source>Hurt Raz</source>
        <translation>Blesser Raz</translation>
    </message>
    <message>
        <source>Hurt Raz by %1</source>
        <translation>Blesser Raz de %1</translation>
    </message>
    <message>
        <source>Heal Raz</source>
        <translation>Soigner Raz</translation>
    </message>
    <message>
        <source>Heal Raz by %1</source>
        <translation>Soigner Raz de %1</translation>
    </message>
    <message>
        <source>Kill Raz</source>
        <translation>Tuer Raz</translation>
    </message>
    <message>
        <source>Teleport Raz</source>
        <translation>Téléporter Raz</translation>
    </message>
    <message>
        <source>Teleport Raz to %1</source>
        <translation>Téléporter Raz vers %1</translation>
    </message>
    <message>
        <source>Throw Raz</source>
        <translation>Projeter Raz</translation>
    </message>
    <message>
        <source>Throw Raz to %1 in %2 s</source>
        <translation>Projeter Raz vers %1 en %2 s</translation>
    </message>
    <message>
        <source>Give a power</source>
        <translation>Donner un pouvoir</translation>
    </message>
    <message>
        <source>Give %1</source>
        <translation>Donner %1</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Pouvoir</translation>
    </message>
    <message>
        <source>Set a flag</source>
        <translation>Lever un indicateur</translation>
    </message>
    <message>
        <source>Set the flag %1</source>
        <translation>Lever l&apos;indicateur %1</translation>
    </message>
    <message>
        <source>Clear a flag</source>
        <translation>Baisser un indicateur</translation>
    </message>
    <message>
        <source>Clear the flag %1</source>
        <translation>Baisser l&apos;indicateur %1</translation>
    </message>
    <message>
        <source>Add %2 to %1</source>
        <translation>Ajouter %2 à %1</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Reset a counter</source>
        <translation>Réinitialiser un compteur</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>Réinitialiser %1</translation>
    </message>
    <message>
        <source>Fade out</source>
        <translation>Fondu en fermeture</translation>
    </message>
    <message>
        <source>Fade out in %1 s</source>
        <translation>Fondu en fermeture en %1 s</translation>
    </message>
    <message>
        <source>Fade in</source>
        <translation>Fondu en ouverture</translation>
    </message>
    <message>
        <source>Fade in over %1 s</source>
        <translation>Fondu en ouverture en %1 s</translation>
    </message>
    <message>
        <source>Set fog</source>
        <translation>Mettre du brouillard</translation>
    </message>
    <message>
        <source>Set fog from %1 to %2</source>
        <translation>Mettre du brouillard de %1 à %2</translation>
    </message>
    <message>
        <source>Begins at</source>
        <translation>Début</translation>
    </message>
    <message>
        <source>Thickest at</source>
        <translation>Opaque à</translation>
    </message>
    <message>
        <source>Clear the fog</source>
        <translation>Dissiper le brouillard</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Attendre</translation>
    </message>
    <message>
        <source>Wait %1 s</source>
        <translation>Attendre %1 s</translation>
    </message>
    <message>
        <source>Load a level</source>
        <translation>Charger un niveau</translation>
    </message>
    <message>
        <source>Load the level %1</source>
        <translation>Charger le niveau %1</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Arrive at</source>
        <translation>Arrivée</translation>
    </message>
    <message>
        <source>Call my script</source>
        <translation>Appeler mon script</translation>
    </message>
    <message>
        <source>Call %1</source>
        <translation>Appeler %1</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>Fonction</translation>
    </message>
    <message>
        <source>(from a newer PsyEdit)</source>
        <translation>(d&apos;un PsyEdit plus récent)</translation>
    </message>
    <message>
        <source>PSI Blast</source>
        <translation>Tir PSI</translation>
    </message>
    <message>
        <source>Levitation</source>
        <translation>Lévitation</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Bouclier</translation>
    </message>
    <message>
        <source>Clairvoyance</source>
        <translation>Clairvoyance</translation>
    </message>
    <message>
        <source>Confusion</source>
        <translation>Confusion</translation>
    </message>
    <message>
        <source>Telekinesis</source>
        <translation>Télékinésie</translation>
    </message>
    <message>
        <source>Pyrokinesis</source>
        <translation>Pyrokinésie</translation>
    </message>
    <message>
        <source>Invisibility</source>
        <translation>Invisibilité</translation>
    </message>
    <message>
        <source>Every power</source>
        <translation>Tous les pouvoirs</translation>
    </message>
    <message>
        <source>(deleted)</source>
        <translation>(supprimé)</translation>
    </message>
    <message>
        <source>(nothing)</source>
        <translation>(rien)</translation>
    </message>
    <message>
        <source>at its start</source>
        <translation>à son départ</translation>
    </message>
    <message>
        <source>at stop %1</source>
        <translation>à l&apos;arrêt %1</translation>
    </message>
    <message>
        <source>once</source>
        <translation>une fois</translation>
    </message>
    <message>
        <source>if %1 is set</source>
        <translation>si %1 est levé</translation>
    </message>
    <message>
        <source>if %1 is clear</source>
        <translation>si %1 est baissé</translation>
    </message>
    <message>
        <source>Play the level’s own music</source>
        <translation>Jouer la musique du niveau</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>Minuteur</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Se répète</translation>
    </message>
    <message>
        <source>Starts by itself</source>
        <translation>Démarre tout seul</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Compteur</translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation>Part de</translation>
    </message>
    <message>
        <source>The game has only Latin-1 text, which has no &apos;%1&apos;.</source>
        <translation>Le jeu n&apos;accepte que du texte Latin-1, qui n&apos;a pas de «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has a script class or an entity of its own, so it cannot be a mover.</source>
        <translation>«&#xa0;%1&#xa0;» a sa propre classe de script ou sa propre entité, et ne peut donc pas être un mobile.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has a script class, so it cannot lie under a mesh that moves or that rules act on. Move it out of there.</source>
        <translation>«&#xa0;%1&#xa0;» a une classe de script, et ne peut donc pas se trouver sous un maillage qui bouge ou sur lequel des règles agissent. Sortez-le de là.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be spawned, since it needs a mesh or data of the level&apos;s file. Hide and show it instead.</source>
        <translation>Impossible de faire apparaître «&#xa0;%1&#xa0;», qui a besoin d&apos;un maillage ou de données du fichier du niveau. Masquez-le puis affichez-le plutôt.</translation>
    </message>
    <message>
        <source>Rule %1 of &apos;%2&apos; (%3): %4</source>
        <translation>Règle %1 de «&#xa0;%2&#xa0;» (%3)&#xa0;: %4</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is spawned, so the game ignores its scale.</source>
        <translation>Une règle fait apparaître «&#xa0;%1&#xa0;», le jeu ignore donc son échelle.</translation>
    </message>
    <message>
        <source>Save the level first, so that its script has a place beside it.</source>
        <translation>Enregistrez d&apos;abord le niveau, pour que son script ait une place à côté de lui.</translation>
    </message>
    <message>
        <source>The level&apos;s own script has no function &apos;%1&apos;, so that action is left out.</source>
        <translation>Le script propre au niveau n&apos;a pas de fonction «&#xa0;%1&#xa0;», cette action est donc omise.</translation>
    </message>
    <message>
        <source>Its Lua is still in %1. Rename or copy that file to %2, or the level runs without it.</source>
        <translation>Son Lua est toujours dans %1. Renommez ou copiez ce fichier en %2, sinon le niveau s&apos;en passera.</translation>
    </message>
    <message>
        <source>Add Its Box</source>
        <translation>Ajouter sa boîte</translation>
    </message>
    <message>
        <source>The box moves with its entity, and can be moved and resized alone. They are renamed, copied and deleted together.</source>
        <translation>La boîte suit son entité, et peut être déplacée et redimensionnée seule. Elles sont renommées, copiées et supprimées ensemble.</translation>
    </message>
    <message>
        <source>Select Its Box</source>
        <translation>Sélectionner sa boîte</translation>
    </message>
    <message>
        <source>Select Its Entity</source>
        <translation>Sélectionner son entité</translation>
    </message>
    <message>
        <source>Entity</source>
        <translation>Entité</translation>
    </message>
    <message>
        <source>Ready-made pieces</source>
        <translation>Éléments tout faits</translation>
    </message>
    <message>
        <source>Click an object in the view or the hierarchy · Esc: cancel</source>
        <translation>Cliquez sur un objet dans la vue ou la hiérarchie · Échap&#xa0;: annuler</translation>
    </message>
    <message>
        <source>Click an object</source>
        <translation>Cliquez sur un objet</translation>
    </message>
    <message>
        <source>%1 can have at most %2 letters.</source>
        <translation>%1&#xa0;: %2 lettres au plus.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Copies the position and heading that an object has now</source>
        <translation>Copie la position et l’orientation actuelles d’un objet</translation>
    </message>
    <message>
        <source>Arrives at</source>
        <translation>Arrive à</translation>
    </message>
    <message>
        <source>Turned by</source>
        <translation>Tourné de</translation>
    </message>
    <message>
        <source>Click a variable, then this, then an object. The variable holds its name, and follows when it is renamed.</source>
        <translation>Cliquez sur une variable, puis ici, puis sur un objet. La variable prend son nom, et le suit s’il est renommé.</translation>
    </message>
    <message>
        <source>First click the variable that is to name the object, or add one.</source>
        <translation>Cliquez d’abord sur la variable qui doit nommer l’objet, ou ajoutez-en une.</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Action</translation>
    </message>
    <message>
        <source>Change Action</source>
        <translation>Changer l’action</translation>
    </message>
    <message>
        <source>%1: every %2 s</source>
        <translation>%1&#xa0;: toutes les %2 s</translation>
    </message>
    <message>
        <source>%1: after %2 s</source>
        <translation>%1&#xa0;: après %2 s</translation>
    </message>
    <message>
        <source>%1: from %2</source>
        <translation>%1&#xa0;: à partir de %2</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Add Rule</source>
        <translation>Ajouter une règle</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>Logique</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Only the rules of what is selected, and those that use it</source>
        <translation>Seulement les règles de la sélection, et celles qui l’utilisent</translation>
    </message>
    <message>
        <source>To the selected object, or to the whole level if none is selected</source>
        <translation>À l’objet sélectionné, ou à tout le niveau si rien ne l’est</translation>
    </message>
    <message>
        <source>Rules: %L1</source>
        <translation>Règles&#xa0;: %L1</translation>
    </message>
    <message>
        <source>Rules: %L1 of %L2</source>
        <translation>Règles&#xa0;: %L1 sur %L2</translation>
    </message>
    <message>
        <source>Delete Rules</source>
        <translation>Supprimer des règles</translation>
    </message>
    <message>
        <source>The rules of locked objects were kept.</source>
        <translation>Les règles des objets verrouillés ont été gardées.</translation>
    </message>
    <message>
        <source>Selection only</source>
        <translation>Sélection seule</translation>
    </message>
    <message>
        <source>None found</source>
        <translation>Aucun résultat</translation>
    </message>
    <message>
        <source>Type to find the others</source>
        <translation>Tapez pour trouver les autres</translation>
    </message>
    <message>
        <source>Rule Arrows</source>
        <translation>Flèches des règles</translation>
    </message>
    <message>
        <source>Add Action</source>
        <translation>Ajouter une action</translation>
    </message>
    <message>
        <source>Then do, in this order:</source>
        <translation>Alors, dans cet ordre&#xa0;:</translation>
    </message>
    <message>
        <source>A rule that is off does nothing</source>
        <translation>Une règle désactivée ne fait rien</translation>
    </message>
    <message>
        <source>(no action yet)</source>
        <translation>(pas encore d’action)</translation>
    </message>
    <message>
        <source>Turn Rule On</source>
        <translation>Activer la règle</translation>
    </message>
    <message>
        <source>Turn Rule Off</source>
        <translation>Désactiver la règle</translation>
    </message>
    <message>
        <source>The level&apos;s own</source>
        <translation>Celle du niveau</translation>
    </message>
    <message>
        <source>Type or choose</source>
        <translation>Saisir ou choisir</translation>
    </message>
    <message>
        <source>Open My Script</source>
        <translation>Ouvrir mon script</translation>
    </message>
    <message>
        <source>Shows this function, and adds it if the script does not have it</source>
        <translation>Affiche cette fonction, et l’ajoute si le script ne l’a pas</translation>
    </message>
    <message>
        <source>Any stop</source>
        <translation>N’importe quel arrêt</translation>
    </message>
    <message>
        <source>Its start</source>
        <translation>Son départ</translation>
    </message>
    <message>
        <source>Stop #%1</source>
        <translation>Arrêt&#xa0;%1</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Quand</translation>
    </message>
    <message>
        <source>Which</source>
        <translation>Objet</translation>
    </message>
    <message>
        <source>Reaches</source>
        <translation>Atteint</translation>
    </message>
    <message>
        <source>How often</source>
        <translation>Fréquence</translation>
    </message>
    <message>
        <source>Every time</source>
        <translation>À chaque fois</translation>
    </message>
    <message>
        <source>Only once</source>
        <translation>Une seule fois</translation>
    </message>
    <message>
        <source>Only if</source>
        <translation>Condition</translation>
    </message>
    <message>
        <source>No condition</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>A flag is set</source>
        <translation>Un indicateur est levé</translation>
    </message>
    <message>
        <source>A flag is clear</source>
        <translation>Un indicateur est baissé</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Où</translation>
    </message>
    <message>
        <source>Move, duplicate or remove</source>
        <translation>Déplacer, dupliquer ou retirer</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>Monter</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>Descendre</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Dupliquer</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Page précédente</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Page suivante</translation>
    </message>
    <message>
        <source>%L1 to %L2 of %L3</source>
        <translation>%L1 à %L2 sur %L3</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Règle</translation>
    </message>
    <message>
        <source>Other rules that use it:</source>
        <translation>Autres règles qui l’utilisent&#xa0;:</translation>
    </message>
    <message>
        <source>Unlock it to change its rules.</source>
        <translation>Déverrouillez-le pour modifier ses règles.</translation>
    </message>
    <message>
        <source>These belong to the whole level.</source>
        <translation>Elles appartiennent à tout le niveau.</translation>
    </message>
    <message>
        <source>Open this rule of &apos;%1&apos;</source>
        <translation>Ouvrir cette règle de «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Take it out of the rule</source>
        <translation>Le retirer de la règle</translation>
    </message>
    <message>
        <source>Pick in the view or the hierarchy</source>
        <translation>Choisir dans la vue ou la hiérarchie</translation>
    </message>
    <message>
        <source>Choose from a list</source>
        <translation>Choisir dans une liste</translation>
    </message>
    <message>
        <source>Select %1</source>
        <translation>Sélectionner %1</translation>
    </message>
    <message>
        <source>Click a trigger&apos;s icon or outline, or draw one with Add &gt; Trigger.</source>
        <translation>Cliquez sur l’icône ou le contour d’un déclencheur, ou tracez-en un avec Ajouter &gt; Déclencheur.</translation>
    </message>
    <message>
        <source>Click a mesh to make it a mover.</source>
        <translation>Cliquez sur un maillage pour en faire un mobile.</translation>
    </message>
    <message>
        <source>The list beside the field can make a new one.</source>
        <translation>La liste à côté du champ permet d’en créer un.</translation>
    </message>
    <message>
        <source>Place one with Add &gt; Entity.</source>
        <translation>Placez-en un avec Ajouter &gt; Entité.</translation>
    </message>
    <message>
        <source>The list beside the field has all that suit.</source>
        <translation>La liste à côté du champ donne tous ceux qui conviennent.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not move yet. What should it become?</source>
        <translation>«&#xa0;%1&#xa0;» ne bouge pas encore. Que doit-il devenir&#xa0;?</translation>
    </message>
    <message>
        <source>None of those is %1.</source>
        <translation>Aucun de ces objets n’est %1.</translation>
    </message>
    <message>
        <source>Pick %1</source>
        <translation>Choisir %1</translation>
    </message>
    <message>
        <source>Click %1 in the view or the hierarchy · Esc: cancel</source>
        <translation>Cliquez sur %1 dans la vue ou la hiérarchie · Échap&#xa0;: annuler</translation>
    </message>
    <message>
        <source>Click %1 in the view or the hierarchy · Shift: pick several · Esc: cancel</source>
        <translation>Cliquez sur %1 dans la vue ou la hiérarchie · Maj&#xa0;: en choisir plusieurs · Échap&#xa0;: annuler</translation>
    </message>
    <message>
        <source>New Counter</source>
        <translation>Nouveau compteur</translation>
    </message>
    <message>
        <source>New Timer</source>
        <translation>Nouveau minuteur</translation>
    </message>
    <message>
        <source>Movers and timers</source>
        <translation>Mobiles et minuteurs</translation>
    </message>
    <message>
        <source>Objects and enemies</source>
        <translation>Objets et ennemis</translation>
    </message>
    <message>
        <source>Raz</source>
        <translation>Raz</translation>
    </message>
    <message>
        <source>Sound and picture</source>
        <translation>Son et image</translation>
    </message>
    <message>
        <source>Flags and counters</source>
        <translation>Indicateurs et compteurs</translation>
    </message>
    <message>
        <source>%1 was changed by hand. It is kept, so Level Settings and rules do not reach the mod.

Move it beside the level, where the level&apos;s own Lua belongs?</source>
        <translation>%1 a été modifié à la main. Il est conservé, si bien que les réglages du niveau et les règles n&apos;atteignent pas le mod.

Le déplacer à côté du niveau, là où se range son Lua&#xa0;?</translation>
    </message>
    <message>
        <source>Move It</source>
        <translation>Le déplacer</translation>
    </message>
    <message>
        <source>Leave It</source>
        <translation>Le laisser</translation>
    </message>
    <message>
        <source>Your script is now %1. Open it under Game &gt; Edit the Level&apos;s Lua.</source>
        <translation>Votre script est désormais %1. Ouvrez-le par Jeu &gt; Modifier le Lua du niveau.</translation>
    </message>
    <message>
        <source>Your script was put aside as %1, and no longer runs. Copy what you need from it under Game &gt; Edit the Level&apos;s Lua.</source>
        <translation>Votre script a été mis de côté sous le nom %1 et ne s&apos;exécute plus. Reprenez-en ce qu&apos;il vous faut dans Jeu &gt; Modifier le Lua du niveau.</translation>
    </message>
    <message>
        <source>A level&apos;s script lies beside its file, so the level has to be saved first.</source>
        <translation>Le script d&apos;un niveau se range à côté de son fichier&#xa0;: il faut donc d&apos;abord enregistrer le niveau.</translation>
    </message>
    <message>
        <source>This level has no script yet, and %1 in its folder has no level. Was this level renamed?</source>
        <translation>Ce niveau n&apos;a pas encore de script, et %1, dans son dossier, n&apos;a pas de niveau. Ce niveau a-t-il été renommé&#xa0;?</translation>
    </message>
    <message>
        <source>Copy That Script</source>
        <translation>Copier ce script</translation>
    </message>
    <message>
        <source>Start a New One</source>
        <translation>En commencer un nouveau</translation>
    </message>
    <message>
        <source>Edit the Level&apos;s L&amp;ua…</source>
        <translation>Modifier le L&amp;ua du niveau…</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The game&apos;s Lua has no true or false, so both are nil. Use 1 and nil.</source>
        <translation>Le Lua du jeu n&apos;a ni true ni false&#xa0;: tous deux valent nil. Utilisez 1 et nil.</translation>
    </message>
    <message>
        <source>No mistakes found. The script has no functions yet.</source>
        <translation>Aucune erreur trouvée. Le script n&apos;a pas encore de fonction.</translation>
    </message>
    <message>
        <source>No mistakes found. Functions: %1</source>
        <translation>Aucune erreur trouvée. Fonctions&#xa0;: %1</translation>
    </message>
    <message>
        <source>Another program has changed the file, and you have unsaved text here.</source>
        <translation>Un autre programme a modifié le fichier, et vous avez ici du texte non enregistré.</translation>
    </message>
    <message>
        <source>Load Its Version</source>
        <translation>Charger sa version</translation>
    </message>
    <message>
        <source>Go There</source>
        <translation>Y aller</translation>
    </message>
    <message>
        <source>Find (Ctrl+F)</source>
        <translation>Rechercher (Ctrl+F)</translation>
    </message>
    <message>
        <source>Line (Ctrl+G)</source>
        <translation>Ligne (Ctrl+G)</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Aide</translation>
    </message>
    <message>
        <source>Add Stop</source>
        <translation>Ajouter un arrêt</translation>
    </message>
    <message>
        <source>Click: add a stop, level with the last · Shift+click: on a surface · Esc: done</source>
        <translation>Clic&#xa0;: ajouter un arrêt, à la hauteur du dernier · Maj+clic&#xa0;: sur une surface · Échap&#xa0;: terminer</translation>
    </message>
    <message>
        <source>Mover</source>
        <translation>Mobile</translation>
    </message>
    <message>
        <source>Make Mover</source>
        <translation>Créer un mobile</translation>
    </message>
    <message>
        <source>Remove Mover</source>
        <translation>Retirer le mobile</translation>
    </message>
    <message>
        <source>Insert Stop</source>
        <translation>Insérer un arrêt</translation>
    </message>
    <message>
        <source>Remove Stop</source>
        <translation>Retirer l&apos;arrêt</translation>
    </message>
    <message>
        <source>Add Stops by Clicking</source>
        <translation>Ajouter des arrêts en cliquant</translation>
    </message>
    <message>
        <source>Play or Pause the Preview</source>
        <translation>Lancer ou suspendre l&apos;aperçu</translation>
    </message>
    <message>
        <source>End the Preview</source>
        <translation>Arrêter l&apos;aperçu</translation>
    </message>
    <message>
        <source>Start When Raz Comes Near</source>
        <translation>Démarrer quand Raz approche</translation>
    </message>
    <message>
        <source>Start When Raz Steps On</source>
        <translation>Démarrer quand Raz y monte</translation>
    </message>
    <message>
        <source>Paths of All Movers</source>
        <translation>Trajets de tous les mobiles</translation>
    </message>
    <message>
        <source>Opened</source>
        <translation>Ouverte</translation>
    </message>
    <message>
        <source>Hinge</source>
        <translation>Charnière</translation>
    </message>
    <message>
        <source>Click or drag: insert a stop</source>
        <translation>Clic ou glisser&#xa0;: insérer un arrêt</translation>
    </message>
    <message>
        <source>Drag: set how far it opens</source>
        <translation>Glisser&#xa0;: régler l&apos;ouverture</translation>
    </message>
    <message>
        <source>Drag: move the hinge · Click: select it, to move or tilt it with the tools</source>
        <translation>Glisser&#xa0;: déplacer la charnière · Clic&#xa0;: la sélectionner, pour la déplacer ou l&apos;incliner avec les outils</translation>
    </message>
    <message>
        <source>Drag: move this stop · Click: select it, to move, turn or delete it</source>
        <translation>Glisser&#xa0;: déplacer cet arrêt · Clic&#xa0;: le sélectionner, pour le déplacer, le tourner ou le supprimer</translation>
    </message>
    <message>
        <source>&apos;%1&apos; goes nowhere, so there is nothing to preview.</source>
        <translation>«&#xa0;%1&#xa0;» ne va nulle part&#xa0;: il n&apos;y a rien à prévisualiser.</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>Coulisse</translation>
    </message>
    <message>
        <source>To the right</source>
        <translation>Vers la droite</translation>
    </message>
    <message>
        <source>To the left</source>
        <translation>Vers la gauche</translation>
    </message>
    <message>
        <source>Upwards</source>
        <translation>Vers le haut</translation>
    </message>
    <message>
        <source>Downwards</source>
        <translation>Vers le bas</translation>
    </message>
    <message>
        <source>Slides by</source>
        <translation>Coulisse de</translation>
    </message>
    <message>
        <source>Right edge</source>
        <translation>Bord droit</translation>
    </message>
    <message>
        <source>Left edge</source>
        <translation>Bord gauche</translation>
    </message>
    <message>
        <source>Top edge</source>
        <translation>Bord supérieur</translation>
    </message>
    <message>
        <source>Bottom edge</source>
        <translation>Bord inférieur</translation>
    </message>
    <message>
        <source>Opens by (°)</source>
        <translation>S&apos;ouvre de (°)</translation>
    </message>
    <message>
        <source>Spins</source>
        <translation>Tourne</translation>
    </message>
    <message>
        <source>Like a turntable</source>
        <translation>Comme un plateau</translation>
    </message>
    <message>
        <source>Like a fan</source>
        <translation>Comme une hélice</translation>
    </message>
    <message>
        <source>Like a roller</source>
        <translation>Comme un rouleau</translation>
    </message>
    <message>
        <source>Turns by (°)</source>
        <translation>Tourne de (°)</translation>
    </message>
    <message>
        <source>The other way round</source>
        <translation>Dans l&apos;autre sens</translation>
    </message>
    <message>
        <source>Curved path</source>
        <translation>Trajet courbe</translation>
    </message>
    <message>
        <source>Takes (s)</source>
        <translation>Durée (s)</translation>
    </message>
    <message>
        <source>Goes</source>
        <translation>Parcours</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>Une fois</translation>
    </message>
    <message>
        <source>Round and round</source>
        <translation>En boucle</translation>
    </message>
    <message>
        <source>Back and forth</source>
        <translation>Aller-retour</translation>
    </message>
    <message>
        <source>Easing</source>
        <translation>Allure</translation>
    </message>
    <message>
        <source>Steady speed</source>
        <translation>Vitesse constante</translation>
    </message>
    <message>
        <source>Starts gently</source>
        <translation>Départ en douceur</translation>
    </message>
    <message>
        <source>Stops gently</source>
        <translation>Arrivée en douceur</translation>
    </message>
    <message>
        <source>Starts and stops gently</source>
        <translation>Départ et arrivée en douceur</translation>
    </message>
    <message>
        <source>Stays open (s)</source>
        <translation>Reste ouverte (s)</translation>
    </message>
    <message>
        <source>Stays shut (s)</source>
        <translation>Reste fermée (s)</translation>
    </message>
    <message>
        <source>Waits at start (s)</source>
        <translation>Pause au départ (s)</translation>
    </message>
    <message>
        <source>It moves with &apos;%1&apos;.</source>
        <translation>Se déplace avec «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Select That Mover</source>
        <translation>Sélectionner ce mobile</translation>
    </message>
    <message>
        <source>Nothing starts it yet. Let it start by itself, start it with a rule, or:</source>
        <translation>Rien ne le démarre encore. Laissez-le démarrer tout seul, démarrez-le par une règle, ou&#xa0;:</translation>
    </message>
    <message>
        <source>Open When Raz Comes Near</source>
        <translation>Ouvrir quand Raz approche</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Kind of mover</source>
        <translation>Type de mobile</translation>
    </message>
    <message>
        <source>A hinge cannot be deleted.</source>
        <translation>Une charnière ne peut pas être supprimée.</translation>
    </message>
    <message>
        <source>Move Stop</source>
        <translation>Déplacer l&apos;arrêt</translation>
    </message>
    <message>
        <source>Shift: up and down · %1</source>
        <translation>Maj&#xa0;: à la verticale · %1</translation>
    </message>
    <message>
        <source>Set the Angle</source>
        <translation>Régler l&apos;angle</translation>
    </message>
    <message>
        <source>Move Hinge</source>
        <translation>Déplacer la charnière</translation>
    </message>
    <message>
        <source>%1 m further</source>
        <translation>%1 m plus loin</translation>
    </message>
    <message>
        <source>waits %1 s</source>
        <translation>pause de %1 s</translation>
    </message>
    <message>
        <source>Stops</source>
        <translation>Arrêts</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>Insérer</translation>
    </message>
    <message>
        <source>From start</source>
        <translation>Depuis le départ</translation>
    </message>
    <message>
        <source>Turned by (°)</source>
        <translation>Tourné de (°)</translation>
    </message>
    <message>
        <source>Waits here (s)</source>
        <translation>Pause ici (s)</translation>
    </message>
    <message>
        <source>Health %1 of %2</source>
        <translation>Santé&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>%1 · Deaths: %2</source>
        <translation>%1 · Morts&#xa0;: %2</translation>
    </message>
    <message>
        <source>R: restart · Shift+R: restart with the saved game · Escape: stop</source>
        <translation>R&#xa0;: recommencer · Maj+R&#xa0;: recommencer avec la sauvegarde · Échap&#xa0;: arrêter</translation>
    </message>
    <message>
        <source>Raz has died</source>
        <translation>Raz est mort</translation>
    </message>
    <message>
        <source>Raz leaves for the level %1</source>
        <translation>Raz part pour le niveau %1</translation>
    </message>
    <message>
        <source>A Lua error stopped the playtest</source>
        <translation>Une erreur Lua a arrêté l&apos;essai</translation>
    </message>
    <message>
        <source>Playtest · Escape to stop</source>
        <translation>Essai · Échap pour arrêter</translation>
    </message>
    <message>
        <source>F: defeat</source>
        <translation>F&#xa0;: vaincre</translation>
    </message>
    <message>
        <source>Playtest Log</source>
        <translation>Journal de l&apos;essai</translation>
    </message>
    <message>
        <source>Play&amp;test</source>
        <translation>Essa&amp;i</translation>
    </message>
    <message>
        <source>Playtest from &amp;Here</source>
        <translation>Essai depuis i&amp;ci</translation>
    </message>
    <message>
        <source>&amp;Restart Playtest</source>
        <translation>&amp;Recommencer l&apos;essai</translation>
    </message>
    <message>
        <source>Restart with the Saved Game</source>
        <translation>Recommencer avec la sauvegarde</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Avertissement</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Message</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Erreur</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>%1
Double-click to open your script there.</source>
        <translation>%1
Double-cliquez pour ouvrir votre script à cet endroit.</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Ce qui s&apos;est passé</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>Essai</translation>
    </message>
    <message>
        <source>The level&apos;s Lua cannot be built, so this is only a walk. %1</source>
        <translation>Le Lua du niveau ne peut pas être construit&#xa0;: ce n&apos;est donc qu&apos;une marche. %1</translation>
    </message>
    <message>
        <source>Keys at W A S D, or arrows: run · Space: jump · F: defeat · Shift: slowly · Drag, or Q and E: look · R: restart, with Shift: keep the saved game · Escape: stop</source>
        <translation>Touches Z Q S D (AZERTY) ou flèches&#xa0;: courir · Espace&#xa0;: sauter · F&#xa0;: vaincre · Maj&#xa0;: lentement · Glisser, ou A et E&#xa0;: regarder · R&#xa0;: recommencer, avec Maj&#xa0;: garder la sauvegarde · Échap&#xa0;: arrêter</translation>
    </message>
    <message>
        <source>Add to a counter</source>
        <translation>Ajouter à un compteur</translation>
    </message>
    <message>
        <source>A PLB on its own holds no rules, and its movers stand still. Export a mod to get them.</source>
        <translation>Un PLB seul ne contient pas de règles, et ses mobiles restent immobiles. Exportez un mod pour les avoir.</translation>
    </message>
    <message>
        <source>Click a rule to open it:</source>
        <translation>Cliquez sur une règle pour l&apos;ouvrir&#xa0;:</translation>
    </message>
    <message>
        <source>Cuts only</source>
        <translation>Ne découpe que</translation>
    </message>
    <message>
        <source>Spares</source>
        <translation>Épargne</translation>
    </message>
    <message>
        <source>The collision of &apos;%1&apos; follows its cuts and deformers, so this change would be lost. Apply the cuts first.</source>
        <translation>La collision de «&#xa0;%1&#xa0;» suit ses découpes et ses déformations&#xa0;: cette modification serait perdue. Appliquez d’abord les découpes.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot cut, because it is not a closed solid.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas découper, car ce n’est pas un solide fermé.</translation>
    </message>
    <message>
        <source>Terrains are left as they are, so that they can still be sculpted: %1.</source>
        <translation>Les terrains sont laissés tels quels, pour rester sculptables&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Left as they are, so that their cuts and deformers stay adjustable. Apply the cuts first: %1.</source>
        <translation>Laissés tels quels, pour que leurs découpes et déformations restent réglables. Appliquez d’abord les découpes&#xa0;: %1.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a closed solid.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un solide fermé.</translation>
    </message>
    <message>
        <source>The collision of &apos;%1&apos; was made again from its faces.</source>
        <translation>La collision de «&#xa0;%1&#xa0;» a été refaite à partir de ses faces.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a terrain. Cut it with a cutter, or shape it with brushes.</source>
        <translation>«&#xa0;%1&#xa0;» est un terrain. Creusez-le avec une découpe, ou modelez-le avec les pinceaux.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; lost its levels of detail. Make them again.</source>
        <translation>«&#xa0;%1&#xa0;» a perdu ses niveaux de détail. Refaites-les.</translation>
    </message>
    <message>
        <source>Select two or more solids to join.</source>
        <translation>Sélectionnez au moins deux solides à unir.</translation>
    </message>
    <message>
        <source>A cutter can be joined only to other cutters.</source>
        <translation>Une découpe ne peut être unie qu’à d’autres découpes.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has lost its distant levels of detail, which no longer matched it. Make them again when its shape is done.</source>
        <translation>«&#xa0;%1&#xa0;» a perdu ses niveaux de détail lointains, qui ne lui correspondaient plus. Recréez-les quand sa forme sera terminée.</translation>
    </message>
    <message>
        <source>The collision of &apos;%1&apos; has a shape of its own there, and has not followed this edit in full. To make it match, generate it again.</source>
        <translation>La collision de «&#xa0;%1&#xa0;» a sa propre forme à cet endroit et n’a pas entièrement suivi cette modification. Pour qu’elle corresponde, générez-la de nouveau.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a terrain. Give it more points in the inspector.</source>
        <translation>«&#xa0;%1&#xa0;» est un terrain. Donnez-lui plus de points dans l&apos;inspecteur.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; would have more than %L2 triangles. Make the brush larger.</source>
        <translation>«&#xa0;%1&#xa0;» aurait plus de %L2 triangles. Agrandissez le pinceau.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot have more than %2 deformers.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas avoir plus de %2 déformations.</translation>
    </message>
    <message>
        <source>That object is no longer a terrain.</source>
        <translation>Cet objet n’est plus un terrain.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is now a plain mesh, which the terrain brushes cannot sculpt. Undo makes it a terrain again.</source>
        <translation>«&#xa0;%1&#xa0;» est maintenant un simple maillage, que les pinceaux de terrain ne peuvent pas sculpter. Annuler en refait un terrain.</translation>
    </message>
    <message>
        <source>The saved ground of a terrain is damaged.</source>
        <translation>Le sol enregistré d’un terrain est endommagé.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a terrain, whose textures are laid by the tiling of its layers.</source>
        <translation>«&#xa0;%1&#xa0;» est un terrain, dont les textures suivent la répétition de ses couches.</translation>
    </message>
    <message>
        <source>A texture cannot be changed by that amount.</source>
        <translation>Une texture ne peut pas être modifiée de cette quantité.</translation>
    </message>
    <message>
        <source>PsyEdit has crashed. Please send %1 with a bug report.</source>
        <translation>PsyEdit a planté. Merci d&apos;envoyer %1 avec un rapport de bogue.</translation>
    </message>
    <message>
        <source>Another program has it open. Close it there, and try again.</source>
        <translation>Un autre programme l&apos;a ouvert. Fermez-le dans ce programme, puis réessayez.</translation>
    </message>
    <message>
        <source>Only a closed solid can be made hollow.</source>
        <translation>Seul un solide fermé peut être évidé.</translation>
    </message>
    <message>
        <source>Walls %1 thick leave no room inside. Choose another thickness.</source>
        <translation>Des parois de %1 d&apos;épaisseur ne laissent aucune place à l&apos;intérieur. Choisissez une autre épaisseur.</translation>
    </message>
    <message>
        <source>A bevel cannot end where more than two faces share an edge, or where faces look opposite ways.</source>
        <translation>Un biseau ne peut pas finir là où plus de deux faces partagent une arête, ni là où des faces sont tournées en sens contraire.</translation>
    </message>
    <message>
        <source>A bevel needs a width above 0.</source>
        <translation>Un biseau demande une largeur supérieure à 0.</translation>
    </message>
    <message>
        <source>Select vertices to bevel, or edges at which two faces meet.</source>
        <translation>Sélectionnez des sommets à biseauter, ou des arêtes où deux faces se rejoignent.</translation>
    </message>
    <message>
        <source>These are joined all round already. To make a tunnel, inset the two faces first.</source>
        <translation>Ces éléments sont déjà reliés tout autour. Pour faire un tunnel, faites d’abord une insertion dans les deux faces.</translation>
    </message>
    <message>
        <source>A bridge needs two patches of faces, two loops of open edges or two rows of them, which do not touch.</source>
        <translation>Un pont demande deux groupes de faces, deux boucles ou deux rangées d’arêtes ouvertes, qui ne se touchent pas.</translation>
    </message>
    <message>
        <source>There is nothing to fill. Select an edge of a hole, vertices on open edges, or two vertices to join.</source>
        <translation>Il n’y a rien à remplir. Sélectionnez une arête d’un trou, des sommets sur des arêtes ouvertes, ou deux sommets à relier.</translation>
    </message>
    <message>
        <source>That cannot be dissolved: the faces round it would become one that has a hole, or no border.</source>
        <translation>Dissolution impossible&#xa0;: les faces voisines formeraient une face trouée, ou sans bord.</translation>
    </message>
    <message>
        <source>There is nothing to dissolve. Select vertices, edges between two faces, or faces that join.</source>
        <translation>Il n’y a rien à dissoudre. Sélectionnez des sommets, des arêtes entre deux faces, ou des faces qui se touchent.</translation>
    </message>
    <message>
        <source>That cannot be dissolved: a face needs three corners.</source>
        <translation>Dissolution impossible&#xa0;: il faut trois coins à une face.</translation>
    </message>
    <message>
        <source>No two of these faces are triangles that can be joined.</source>
        <translation>Ces faces ne comptent pas deux triangles pouvant être réunis.</translation>
    </message>
    <message>
        <source>The knife cannot cut a face that is this twisted or crowded. Triangulate it first, or make fewer cuts at a time.</source>
        <translation>Le couteau ne peut pas couper une face aussi tordue ou encombrée. Triangulez-la d’abord, ou faites moins de coupes à la fois.</translation>
    </message>
    <message>
        <source>There is nothing to cut: the line must cross a face.</source>
        <translation>Il n’y a rien à couper&#xa0;: la ligne doit traverser une face.</translation>
    </message>
    <message>
        <source>Each point of the knife must be on the mesh.</source>
        <translation>Chaque point du couteau doit être sur le maillage.</translation>
    </message>
    <message>
        <source>The knife finds no way over the faces from one of its points to the next.</source>
        <translation>Le couteau ne trouve aucun passage sur les faces entre l’un de ses points et le suivant.</translation>
    </message>
    <message>
        <source>One cut of the knife can have at most %1 points.</source>
        <translation>Une coupe au couteau peut avoir au plus %1 points.</translation>
    </message>
    <message>
        <source>A loop cut runs through faces of four corners, and this edge has none. Join triangles first, or use the knife.</source>
        <translation>Une coupe en boucle traverse des faces à quatre coins, et cette arête n’en a aucune. Réunissez d’abord les triangles, ou utilisez le couteau.</translation>
    </message>
    <message>
        <source>That would give the mesh more than %1 million triangles.</source>
        <translation>Le maillage aurait plus de %1 millions de triangles.</translation>
    </message>
    <message>
        <source>The numbers are too large.</source>
        <translation>Les nombres sont trop grands.</translation>
    </message>
    <message>
        <source>That would make a face of more than %1 corners.</source>
        <translation>Cela créerait une face de plus de %1 coins.</translation>
    </message>
    <message>
        <source>This mesh has had too many faces made and removed. Export it and import it again to go on.</source>
        <translation>Trop de faces ont été créées et supprimées dans ce maillage. Exportez-le puis réimportez-le pour continuer.</translation>
    </message>
    <message>
        <source>Only faces, and edges that have a face on just one side, can be extruded.</source>
        <translation>Seules les faces, et les arêtes qui n’ont de face que d’un côté, peuvent être extrudées.</translation>
    </message>
    <message>
        <source>An inset needs a thickness above 0.</source>
        <translation>Une insertion demande une épaisseur supérieure à 0.</translation>
    </message>
    <message>
        <source>These faces have no border to inset. Select fewer, or inset each face.</source>
        <translation>Ces faces n’ont pas de bord pour une insertion. Sélectionnez-en moins, ou insérez face par face.</translation>
    </message>
    <message>
        <source>Select edges or faces to subdivide.</source>
        <translation>Sélectionnez des arêtes ou des faces à subdiviser.</translation>
    </message>
    <message>
        <source>Select at least two vertices to weld.</source>
        <translation>Sélectionnez au moins deux sommets à souder.</translation>
    </message>
    <message>
        <source>No two of the selected vertices are that close together.</source>
        <translation>Aucun des sommets sélectionnés n’est aussi proche d’un autre.</translation>
    </message>
    <message>
        <source>Nothing would be left of the mesh.</source>
        <translation>Il ne resterait rien du maillage.</translation>
    </message>
    <message>
        <source>Select at least one whole face.</source>
        <translation>Sélectionnez au moins une face entière.</translation>
    </message>
    <message>
        <source>An outline needs at least three corners.</source>
        <translation>Un contour demande au moins trois coins.</translation>
    </message>
    <message>
        <source>An outline cannot cross or touch itself.</source>
        <translation>Un contour ne peut ni se croiser ni se toucher.</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Contour</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Balayage</translation>
    </message>
    <message>
        <source>A shape can have at most %1 points.</source>
        <translation>Une forme peut avoir au plus %1 points.</translation>
    </message>
    <message>
        <source>A loop needs at least three points.</source>
        <translation>Une boucle demande au moins trois points.</translation>
    </message>
    <message>
        <source>A path needs at least two points.</source>
        <translation>Un tracé demande au moins deux points.</translation>
    </message>
    <message>
        <source>The path turns too tightly for this width. Move its points further apart.</source>
        <translation>Le tracé tourne trop serré pour cette largeur. Écartez ses points.</translation>
    </message>
    <message>
        <source>A RAW height map must be square or have as many points as the terrain, and %L1 bytes fit neither. Save it as a 16-bit PNG instead.</source>
        <translation>Une carte d’altitude RAW doit être carrée ou avoir autant de points que le terrain, et %L1 octets ne conviennent à aucun des deux cas. Enregistrez-la plutôt en PNG 16 bits.</translation>
    </message>
    <message>
        <source>A height map must be at least 2 × 2 pixels.</source>
        <translation>Une carte d’altitude doit mesurer au moins 2 × 2 pixels.</translation>
    </message>
    <message>
        <source>%1 × %2, depth %3, right through</source>
        <translation>%1 × %2, profondeur %3, de part en part</translation>
    </message>
    <message>
        <source>%1 × %2, depth %3</source>
        <translation>%1 × %2, profondeur %3</translation>
    </message>
    <message>
        <source>push in</source>
        <translation>enfoncer</translation>
    </message>
    <message>
        <source>Type a height, or a negative one for a hole, then Enter · Drag: draw another</source>
        <translation>Tapez une hauteur, négative pour un trou, puis Entrée · Glisser&#xa0;: tracer une autre forme</translation>
    </message>
    <message>
        <source>Cut a Hole</source>
        <translation>Percer un trou</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>Smooth corners</source>
        <translation>Virages arrondis</translation>
    </message>
    <message>
        <source>Closed loop</source>
        <translation>Boucle fermée</translation>
    </message>
    <message>
        <source>The space in or above it</source>
        <translation>L&apos;espace dedans ou au-dessus</translation>
    </message>
    <message>
        <source>Tunnel</source>
        <translation>Tunnel</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>Pipe</source>
        <translation>Tuyau</translation>
    </message>
    <message>
        <source>Show Log Folder</source>
        <translation>Afficher le dossier du journal</translation>
    </message>
    <message>
        <source>Delete Vertices</source>
        <translation>Supprimer les sommets</translation>
    </message>
    <message>
        <source>Delete Edges</source>
        <translation>Supprimer les arêtes</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>Trancher</translation>
    </message>
    <message>
        <source>The plane passes through nothing that is selected.</source>
        <translation>Le plan ne traverse rien de ce qui est sélectionné.</translation>
    </message>
    <message>
        <source>Click: select what to clip</source>
        <translation>Clic&#xa0;: sélectionner ce qu’il faut trancher</translation>
    </message>
    <message>
        <source>Enter: clip · Ctrl+Enter: which side to keep · Drag a point: move it · Esc: start again</source>
        <translation>Entrée&#xa0;: trancher · Ctrl+Entrée&#xa0;: côté à garder · Glisser un point&#xa0;: le déplacer · Échap&#xa0;: recommencer</translation>
    </message>
    <message>
        <source>Drag a line, or click two or three points · Shift: select more · Ctrl: turn snapping on or off</source>
        <translation>Tracer une ligne, ou cliquer deux ou trois points · Maj&#xa0;: sélectionner davantage · Ctrl&#xa0;: activer ou désactiver l’aimantation</translation>
    </message>
    <message>
        <source>There are no cuts or deformers to apply.</source>
        <translation>Il n’y a ni découpe ni déformation à appliquer.</translation>
    </message>
    <message>
        <source>Make Cutter</source>
        <translation>Changer en découpe</translation>
    </message>
    <message>
        <source>Make Solid</source>
        <translation>Changer en solide</translation>
    </message>
    <message>
        <source>Join Solids</source>
        <translation>Unir les solides</translation>
    </message>
    <message>
        <source>Make Hollow…</source>
        <translation>Évider…</translation>
    </message>
    <message>
        <source>Apply Cuts and Deformers</source>
        <translation>Appliquer les découpes et déformations</translation>
    </message>
    <message>
        <source>It cuts nothing, because it is not a closed solid.</source>
        <translation>Elle ne découpe rien, car ce n’est pas un solide fermé.</translation>
    </message>
    <message>
        <source>Cuts every solid that it touches, unless that moves or lies wholly inside it.</source>
        <translation>Découpe tout solide qu’elle touche, sauf s’il bouge ou s’il est entièrement dedans.</translation>
    </message>
    <message>
        <source>Cuts only the chosen objects.</source>
        <translation>Ne découpe que les objets choisis.</translation>
    </message>
    <message>
        <source>Cutter</source>
        <translation>Découpe</translation>
    </message>
    <message>
        <source>As what it cuts</source>
        <translation>Comme l’objet découpé</translation>
    </message>
    <message>
        <source>The cutter&apos;s own</source>
        <translation>Comme la découpe</translation>
    </message>
    <message>
        <source>Look of sides</source>
        <translation>Aspect des parois</translation>
    </message>
    <message>
        <source>Ground of sides</source>
        <translation>Sol des parois</translation>
    </message>
    <message>
        <source>Cuts</source>
        <translation>Découpage</translation>
    </message>
    <message>
        <source>Cut by</source>
        <translation>Découpé par</translation>
    </message>
    <message>
        <source>Never cut</source>
        <translation>Ne jamais découper</translation>
    </message>
    <message>
        <source>Apply Cuts</source>
        <translation>Appliquer les découpes</translation>
    </message>
    <message>
        <source>Keep back</source>
        <translation>Garder l’arrière</translation>
    </message>
    <message>
        <source>Keep front</source>
        <translation>Garder l’avant</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>Garder les deux</translation>
    </message>
    <message>
        <source>Cutters</source>
        <translation>Découpes</translation>
    </message>
    <message>
        <source>Make Hollow</source>
        <translation>Évider</translation>
    </message>
    <message>
        <source>Extrude</source>
        <translation>Extruder</translation>
    </message>
    <message>
        <source>Inset</source>
        <translation>Incruster</translation>
    </message>
    <message>
        <source>Bevel</source>
        <translation>Biseauter</translation>
    </message>
    <message>
        <source>Weld by Distance</source>
        <translation>Souder par distance</translation>
    </message>
    <message>
        <source>Move the mouse, then click · X, Y, Z: along an axis · N: along each normal · I: each face alone</source>
        <translation>Bouger la souris, puis cliquer · X, Y, Z&#xa0;: selon un axe · N&#xa0;: selon chaque normale · I&#xa0;: chaque face à part</translation>
    </message>
    <message>
        <source>Move the mouse, then click · I: each face alone</source>
        <translation>Bouger la souris, puis cliquer · I&#xa0;: chaque face à part</translation>
    </message>
    <message>
        <source>Move the mouse, then click · Wheel: segments</source>
        <translation>Bouger la souris, puis cliquer · Molette&#xa0;: segments</translation>
    </message>
    <message>
        <source>Move the mouse, then click</source>
        <translation>Bouger la souris, puis cliquer</translation>
    </message>
    <message>
        <source>The amount cannot be less than 0.</source>
        <translation>La valeur ne peut pas être inférieure à 0.</translation>
    </message>
    <message>
        <source>Segments: %1</source>
        <translation>Segments&#xa0;: %1</translation>
    </message>
    <message>
        <source>each face alone</source>
        <translation>chaque face à part</translation>
    </message>
    <message>
        <source>Loop Cut</source>
        <translation>Coupe en boucle</translation>
    </message>
    <message>
        <source>Knife</source>
        <translation>Couteau</translation>
    </message>
    <message>
        <source>Subdivide</source>
        <translation>Subdiviser</translation>
    </message>
    <message>
        <source>Weld</source>
        <translation>Souder</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Relier</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Remplir</translation>
    </message>
    <message>
        <source>Flip Faces</source>
        <translation>Retourner les faces</translation>
    </message>
    <message>
        <source>Shade Smooth</source>
        <translation>Ombrage lisse</translation>
    </message>
    <message>
        <source>Shade Flat</source>
        <translation>Ombrage plat</translation>
    </message>
    <message>
        <source>Dissolve</source>
        <translation>Dissoudre</translation>
    </message>
    <message>
        <source>Delete Elements</source>
        <translation>Supprimer les éléments</translation>
    </message>
    <message>
        <source>More Edits</source>
        <translation>Autres modifications</translation>
    </message>
    <message>
        <source>Subdivide and Round Off</source>
        <translation>Subdiviser et arrondir</translation>
    </message>
    <message>
        <source>Shade Smooth but for Sharp Edges</source>
        <translation>Ombrage lisse sauf aux arêtes vives</translation>
    </message>
    <message>
        <source>Join Triangles</source>
        <translation>Apparier les triangles</translation>
    </message>
    <message>
        <source>Triangulate</source>
        <translation>Trianguler</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>Segments</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>Boucles</translation>
    </message>
    <message>
        <source>Falloff radius</source>
        <translation>Rayon d&apos;influence</translation>
    </message>
    <message>
        <source>Smooth curve</source>
        <translation>Courbe douce</translation>
    </message>
    <message>
        <source>Straight slope</source>
        <translation>Pente droite</translation>
    </message>
    <message>
        <source>Sharp peak</source>
        <translation>Pic aigu</translation>
    </message>
    <message>
        <source>Round dome</source>
        <translation>Dôme rond</translation>
    </message>
    <message>
        <source>Drag: move · Ctrl: turn snapping on or off</source>
        <translation>Glisser&#xa0;: déplacer · Ctrl&#xa0;: inverser l&apos;aimant</translation>
    </message>
    <message>
        <source>Click or drag a rectangle: select vertices · Shift: add · Ctrl: toggle · Drag one: move</source>
        <translation>Clic ou rectangle&#xa0;: sélectionner des sommets · Maj&#xa0;: ajouter · Ctrl&#xa0;: inverser · En glisser un&#xa0;: déplacer</translation>
    </message>
    <message>
        <source>Click or drag a rectangle: select edges · Shift: add · Ctrl: toggle · Double click: loop · Drag one: move</source>
        <translation>Clic ou rectangle&#xa0;: sélectionner des arêtes · Maj&#xa0;: ajouter · Ctrl&#xa0;: inverser · Double clic&#xa0;: boucle · En glisser une&#xa0;: déplacer</translation>
    </message>
    <message>
        <source>Element Options</source>
        <translation>Options des éléments</translation>
    </message>
    <message>
        <source>Select Through</source>
        <translation>Sélectionner à travers</translation>
    </message>
    <message>
        <source>Click Whole Flat Sides</source>
        <translation>Cliquer des côtés plans entiers</translation>
    </message>
    <message>
        <source>Soft Falloff</source>
        <translation>Influence progressive</translation>
    </message>
    <message>
        <source>Falloff Only Along Edges</source>
        <translation>Influence le long des arêtes seulement</translation>
    </message>
    <message>
        <source>Selected Elements</source>
        <translation>Éléments sélectionnés</translation>
    </message>
    <message>
        <source>Vertices: %1</source>
        <translation>Sommets&#xa0;: %1</translation>
    </message>
    <message>
        <source>Edges: %1</source>
        <translation>Arêtes&#xa0;: %1</translation>
    </message>
    <message>
        <source>Faces: %1</source>
        <translation>Faces&#xa0;: %1</translation>
    </message>
    <message>
        <source>In the world</source>
        <translation>Dans le monde</translation>
    </message>
    <message>
        <source>Edit Vertices</source>
        <translation>Modifier les sommets</translation>
    </message>
    <message>
        <source>Edit Edges</source>
        <translation>Modifier les arêtes</translation>
    </message>
    <message>
        <source>Click: add a point · Ctrl: not on corners and middles · Backspace: take one back · Enter: cut · Esc: cancel</source>
        <translation>Clic&#xa0;: ajouter un point · Ctrl&#xa0;: ignorer coins et milieux · Retour arrière&#xa0;: en retirer un · Entrée&#xa0;: couper · Échap&#xa0;: annuler</translation>
    </message>
    <message>
        <source>Select an edge to cut across.</source>
        <translation>Sélectionnez une arête à traverser.</translation>
    </message>
    <message>
        <source>Drag: slide, from -100 to 100 · Ctrl: turn snapping on or off</source>
        <translation>Glisser&#xa0;: décaler, de -100 à 100 · Ctrl&#xa0;: inverser l&apos;aimant</translation>
    </message>
    <message>
        <source>Slide: %1</source>
        <translation>Décalage&#xa0;: %1</translation>
    </message>
    <message>
        <source>Loops: %1</source>
        <translation>Boucles&#xa0;: %1</translation>
    </message>
    <message>
        <source>Point at an edge · Click: cut across it · Drag: slide the cut · Wheel or 1 to 9: how many · Esc: cancel</source>
        <translation>Viser une arête · Clic&#xa0;: couper en travers · Glisser&#xa0;: décaler la coupe · Molette ou 1 à 9&#xa0;: nombre · Échap&#xa0;: annuler</translation>
    </message>
    <message>
        <source>Select Elements</source>
        <translation>Sélectionner des éléments</translation>
    </message>
    <message>
        <source>Select Loop</source>
        <translation>Sélectionner la boucle</translation>
    </message>
    <message>
        <source>Select Ring</source>
        <translation>Sélectionner l&apos;anneau</translation>
    </message>
    <message>
        <source>Select Connected</source>
        <translation>Sélectionner ce qui est relié</translation>
    </message>
    <message>
        <source>Select Same Material</source>
        <translation>Sélectionner le même matériau</translation>
    </message>
    <message>
        <source>Grow Selection</source>
        <translation>Étendre la sélection</translation>
    </message>
    <message>
        <source>Shrink Selection</source>
        <translation>Réduire la sélection</translation>
    </message>
    <message>
        <source>Nothing changed. Paint sticks only to vertices: press Add Vertices, or make the brush larger.</source>
        <translation>Rien n&apos;a changé. La peinture ne tient que sur les sommets&#xa0;: appuyez sur Ajouter des sommets, ou agrandissez le pinceau.</translation>
    </message>
    <message>
        <source>Paint Opacity</source>
        <translation>Peindre l&apos;opacité</translation>
    </message>
    <message>
        <source>Paint Colour</source>
        <translation>Peindre la couleur</translation>
    </message>
    <message>
        <source>Drag on a mesh: paint its vertices · Ctrl: take the paint off</source>
        <translation>Glisser sur un maillage&#xa0;: peindre ses sommets · Ctrl&#xa0;: enlever la peinture</translation>
    </message>
    <message>
        <source>0 cannot be seen, and 100 is solid.</source>
        <translation>0 est invisible, et 100 est opaque.</translation>
    </message>
    <message>
        <source>Paint Vertices</source>
        <translation>Peindre les sommets</translation>
    </message>
    <message>
        <source>Add Vertices</source>
        <translation>Ajouter des sommets</translation>
    </message>
    <message>
        <source>Add Vertices to Paint On</source>
        <translation>Ajouter des sommets à peindre</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Disperser</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Écart</translation>
    </message>
    <message>
        <source>The least room between two copies. Below 0 they overlap.</source>
        <translation>L&apos;espace minimal entre deux copies. Sous 0, elles se chevauchent.</translation>
    </message>
    <message>
        <source>Vary size</source>
        <translation>Varier la taille</translation>
    </message>
    <message>
        <source>A copy is up to this many percent larger or smaller.</source>
        <translation>Une copie est plus grande ou plus petite d&apos;au plus ce pourcentage.</translation>
    </message>
    <message>
        <source>Follow slope</source>
        <translation>Suivre la pente</translation>
    </message>
    <message>
        <source>At 0 the copies stand upright, and at 100 they lean with the ground.</source>
        <translation>À 0 les copies restent droites, et à 100 elles penchent avec le sol.</translation>
    </message>
    <message>
        <source>Steepest</source>
        <translation>Pente maximale</translation>
    </message>
    <message>
        <source>Ground that is steeper than this many degrees stays bare.</source>
        <translation>Le sol dont la pente dépasse ce nombre de degrés reste nu.</translation>
    </message>
    <message>
        <source>Remove Scattered Objects</source>
        <translation>Enlever les objets dispersés</translation>
    </message>
    <message>
        <source>Click the object to scatter · Ctrl + drag: remove scattered objects</source>
        <translation>Cliquez sur l&apos;objet à disperser · Ctrl + glisser&#xa0;: enlever les objets dispersés</translation>
    </message>
    <message>
        <source>Drag: scatter copies of the selection · Ctrl: remove them · Shift + click: select more</source>
        <translation>Glisser&#xa0;: disperser des copies de la sélection · Ctrl&#xa0;: les enlever · Maj + clic&#xa0;: en sélectionner d&apos;autres</translation>
    </message>
    <message>
        <source>Bend</source>
        <translation>Courber</translation>
    </message>
    <message>
        <source>Taper</source>
        <translation>Effiler</translation>
    </message>
    <message>
        <source>Twist</source>
        <translation>Tordre</translation>
    </message>
    <message>
        <source>Roughen</source>
        <translation>Bosseler</translation>
    </message>
    <message>
        <source>Lean</source>
        <translation>Pencher</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>%1 by %2 %</source>
        <translation>%1 de %2&#xa0;%</translation>
    </message>
    <message>
        <source>%1 by %2°</source>
        <translation>%1 de %2°</translation>
    </message>
    <message>
        <source>Angle (°)</source>
        <translation>Angle (°)</translation>
    </message>
    <message>
        <source>Narrows (%)</source>
        <translation>Rétrécit (%)</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Quantité</translation>
    </message>
    <message>
        <source>Bump size</source>
        <translation>Taille des bosses</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>Along</source>
        <translation>Le long de</translation>
    </message>
    <message>
        <source>Towards (°)</source>
        <translation>Vers (°)</translation>
    </message>
    <message>
        <source>From the middle</source>
        <translation>Depuis le milieu</translation>
    </message>
    <message>
        <source>Deform Earlier</source>
        <translation>Déformer plus tôt</translation>
    </message>
    <message>
        <source>Deform Later</source>
        <translation>Déformer plus tard</translation>
    </message>
    <message>
        <source>Remove Deformer</source>
        <translation>Retirer la déformation</translation>
    </message>
    <message>
        <source>Deform</source>
        <translation>Déformer</translation>
    </message>
    <message>
        <source>Close the outline</source>
        <translation>Fermer le contour</translation>
    </message>
    <message>
        <source>Click: add a corner · The first corner or Enter: close it · Backspace: take one back · Esc: cancel</source>
        <translation>Clic&#xa0;: ajouter un coin · Le premier coin ou Entrée&#xa0;: fermer · Retour arrière&#xa0;: en retirer un · Échap&#xa0;: annuler</translation>
    </message>
    <message>
        <source>Delete Points</source>
        <translation>Supprimer des points</translation>
    </message>
    <message>
        <source>Insert Point</source>
        <translation>Insérer un point</translation>
    </message>
    <message>
        <source>Move Points</source>
        <translation>Déplacer des points</translation>
    </message>
    <message>
        <source>Click or drag: insert a point</source>
        <translation>Clic ou glisser&#xa0;: insérer un point</translation>
    </message>
    <message>
        <source>Drag: move this point · Click: select it, to move it with the tools or delete it · Shift: add</source>
        <translation>Glisser&#xa0;: déplacer ce point · Clic&#xa0;: le sélectionner, pour le déplacer avec les outils ou le supprimer · Maj&#xa0;: ajouter</translation>
    </message>
    <message>
        <source>Cut it out of solids</source>
        <translation>Le creuser dans les solides</translation>
    </message>
    <message>
        <source>End here</source>
        <translation>Terminer ici</translation>
    </message>
    <message>
        <source>Close the loop</source>
        <translation>Fermer la boucle</translation>
    </message>
    <message>
        <source>%1 long, slope %2°</source>
        <translation>longueur %1, pente %2°</translation>
    </message>
    <message>
        <source>Click: add a point · Shift: level with the last · Enter or double-click: finish · Backspace: take one back · Esc: cancel</source>
        <translation>Clic&#xa0;: ajouter un point · Maj&#xa0;: au niveau du dernier · Entrée ou double-clic&#xa0;: terminer · Retour arrière&#xa0;: en retirer un · Échap&#xa0;: annuler</translation>
    </message>
    <message>
        <source>Add Terrain</source>
        <translation>Ajouter un terrain</translation>
    </message>
    <message>
        <source>Paint with texture %1</source>
        <translation>Peindre avec la texture %1</translation>
    </message>
    <message>
        <source>Change This Texture…</source>
        <translation>Changer cette texture…</translation>
    </message>
    <message>
        <source>How often the texture repeats in two metres.</source>
        <translation>Le nombre de répétitions de la texture sur deux mètres.</translation>
    </message>
    <message>
        <source>Set Tiling</source>
        <translation>Régler la répétition</translation>
    </message>
    <message>
        <source>The ground material, and so the footsteps, where this texture shows most.</source>
        <translation>Le matériau du sol, et donc les bruits de pas, là où cette texture domine.</translation>
    </message>
    <message>
        <source>Add a terrain first.</source>
        <translation>Ajoutez d’abord un terrain.</translation>
    </message>
    <message>
        <source>Raise Ground</source>
        <translation>Élever le sol</translation>
    </message>
    <message>
        <source>Lower Ground</source>
        <translation>Abaisser le sol</translation>
    </message>
    <message>
        <source>Smooth Ground</source>
        <translation>Lisser le sol</translation>
    </message>
    <message>
        <source>Flatten Ground</source>
        <translation>Aplanir le sol</translation>
    </message>
    <message>
        <source>Make a Ramp</source>
        <translation>Tracer une rampe</translation>
    </message>
    <message>
        <source>Roughen Ground</source>
        <translation>Bosseler le sol</translation>
    </message>
    <message>
        <source>Make Holes</source>
        <translation>Percer des trous</translation>
    </message>
    <message>
        <source>Close Holes</source>
        <translation>Boucher les trous</translation>
    </message>
    <message>
        <source>Paint Ground Texture</source>
        <translation>Peindre la texture du sol</translation>
    </message>
    <message>
        <source>%1°: too steep to walk up</source>
        <translation>%1°&#xa0;: trop raide pour y monter</translation>
    </message>
    <message>
        <source>Drag on a terrain: raise · Ctrl: lower · Shift: smooth</source>
        <translation>Glisser sur un terrain&#xa0;: élever · Ctrl&#xa0;: abaisser · Maj&#xa0;: lisser</translation>
    </message>
    <message>
        <source>Drag on a terrain: lower · Ctrl: raise · Shift: smooth</source>
        <translation>Glisser sur un terrain&#xa0;: abaisser · Ctrl&#xa0;: élever · Maj&#xa0;: lisser</translation>
    </message>
    <message>
        <source>Drag on a terrain: smooth</source>
        <translation>Glisser sur un terrain&#xa0;: lisser</translation>
    </message>
    <message>
        <source>Drag on a terrain: flatten to the height where you begin · Shift: smooth</source>
        <translation>Glisser sur un terrain&#xa0;: aplanir à la hauteur de départ · Maj&#xa0;: lisser</translation>
    </message>
    <message>
        <source>Drag on a terrain from one end of the ramp to the other · Shift: smooth</source>
        <translation>Glisser sur un terrain d’un bout à l’autre de la rampe · Maj&#xa0;: lisser</translation>
    </message>
    <message>
        <source>Drag on a terrain: add bumps · Shift: smooth</source>
        <translation>Glisser sur un terrain&#xa0;: ajouter des bosses · Maj&#xa0;: lisser</translation>
    </message>
    <message>
        <source>Drag on a terrain: make holes · Ctrl: close them</source>
        <translation>Glisser sur un terrain&#xa0;: percer des trous · Ctrl&#xa0;: les boucher</translation>
    </message>
    <message>
        <source>Drag on a terrain: close holes · Ctrl: make them</source>
        <translation>Glisser sur un terrain&#xa0;: boucher les trous · Ctrl&#xa0;: en percer</translation>
    </message>
    <message>
        <source>Drag on a terrain: paint the chosen texture · Ctrl: paint the first</source>
        <translation>Glisser sur un terrain&#xa0;: peindre la texture choisie · Ctrl&#xa0;: peindre la première</translation>
    </message>
    <message>
        <source>Sculpt Terrain</source>
        <translation>Sculpter le terrain</translation>
    </message>
    <message>
        <source>Import Height Map</source>
        <translation>Importer une carte d’altitude</translation>
    </message>
    <message>
        <source>Export Height Map</source>
        <translation>Exporter la carte d’altitude</translation>
    </message>
    <message>
        <source>The height map is written. Black is a height of %1, and white is %2.</source>
        <translation>La carte d’altitude est écrite. Le noir vaut une hauteur de %1, et le blanc de %2.</translation>
    </message>
    <message>
        <source>Import Height Map…</source>
        <translation>Importer une carte d’altitude…</translation>
    </message>
    <message>
        <source>Height maps (%1)</source>
        <translation>Cartes d’altitude (%1)</translation>
    </message>
    <message>
        <source>Export Height Map…</source>
        <translation>Exporter la carte d’altitude…</translation>
    </message>
    <message>
        <source>16-bit PNG (*.png);;16-bit RAW (*.raw *.r16)</source>
        <translation>PNG 16 bits (*.png);;RAW 16 bits (*.raw *.r16)</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terrain</translation>
    </message>
    <message>
        <source>Extent</source>
        <translation>Étendue</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Sides of cuts</source>
        <translation>Parois des découpes</translation>
    </message>
    <message>
        <source>First texture</source>
        <translation>Première texture</translation>
    </message>
    <message>
        <source>Second texture</source>
        <translation>Deuxième texture</translation>
    </message>
    <message>
        <source>Third texture</source>
        <translation>Troisième texture</translation>
    </message>
    <message>
        <source>No texture</source>
        <translation>Aucune texture</translation>
    </message>
    <message>
        <source>Click a face: give the selection its texture, colour and tiling · Esc: cancel</source>
        <translation>Clic sur une face&#xa0;: donner sa texture, sa couleur et sa répétition à la sélection · Échap&#xa0;: annuler</translation>
    </message>
    <message>
        <source>Click a face: find its texture in the browser · Esc: cancel</source>
        <translation>Clic sur une face&#xa0;: trouver sa texture dans l&apos;explorateur · Échap&#xa0;: annuler</translation>
    </message>
    <message>
        <source>Choose a texture in the browser</source>
        <translation>Choisir une texture dans l&apos;explorateur</translation>
    </message>
    <message>
        <source>Texture lock</source>
        <translation>Texture verrouillée</translation>
    </message>
    <message>
        <source>Add Images…</source>
        <translation>Ajouter des images…</translation>
    </message>
    <message>
        <source>Add Images</source>
        <translation>Ajouter des images</translation>
    </message>
    <message>
        <source>Select objects or faces first, or drag the texture onto one.</source>
        <translation>Sélectionnez d&apos;abord des objets ou des faces, ou faites glisser la texture dessus.</translation>
    </message>
    <message>
        <source>Replace &apos;%1&apos; With</source>
        <translation>Remplacer «&#xa0;%1&#xa0;» par</translation>
    </message>
    <message>
        <source>Replace Texture</source>
        <translation>Remplacer la texture</translation>
    </message>
    <message>
        <source>Apply to the Selection</source>
        <translation>Appliquer à la sélection</translation>
    </message>
    <message>
        <source>Select the Objects That Use It</source>
        <translation>Sélectionner les objets qui l&apos;utilisent</translation>
    </message>
    <message>
        <source>Replace Everywhere…</source>
        <translation>Remplacer partout…</translation>
    </message>
    <message>
        <source>Browse Textures</source>
        <translation>Parcourir les textures</translation>
    </message>
    <message>
        <source>This level does not have the texture &apos;%1&apos;.</source>
        <translation>Ce niveau n&apos;a pas la texture «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Introuvable</translation>
    </message>
    <message>
        <source>Justify</source>
        <translation>Justifier</translation>
    </message>
    <message>
        <source>Fit Texture</source>
        <translation>Ajuster la texture</translation>
    </message>
    <message>
        <source>Fit Texture to Width</source>
        <translation>Ajuster la texture en largeur</translation>
    </message>
    <message>
        <source>Fit Texture to Height</source>
        <translation>Ajuster la texture en hauteur</translation>
    </message>
    <message>
        <source>Rotate Texture Left</source>
        <translation>Tourner la texture à gauche</translation>
    </message>
    <message>
        <source>Rotate Texture Right</source>
        <translation>Tourner la texture à droite</translation>
    </message>
    <message>
        <source>Flip Texture Horizontally</source>
        <translation>Retourner la texture horizontalement</translation>
    </message>
    <message>
        <source>Flip Texture Vertically</source>
        <translation>Retourner la texture verticalement</translation>
    </message>
    <message>
        <source>Justify Texture Left</source>
        <translation>Caler la texture à gauche</translation>
    </message>
    <message>
        <source>Justify Texture Right</source>
        <translation>Caler la texture à droite</translation>
    </message>
    <message>
        <source>Justify Texture to the Top</source>
        <translation>Caler la texture en haut</translation>
    </message>
    <message>
        <source>Justify Texture to the Bottom</source>
        <translation>Caler la texture en bas</translation>
    </message>
    <message>
        <source>Centre Texture</source>
        <translation>Centrer la texture</translation>
    </message>
    <message>
        <source>Align Texture to the Next Edge</source>
        <translation>Aligner la texture sur l&apos;arête suivante</translation>
    </message>
    <message>
        <source>Carry Texture Over from a Neighbour</source>
        <translation>Prolonger la texture d&apos;une face voisine</translation>
    </message>
    <message>
        <source>Reset Texture to the World</source>
        <translation>Réaligner la texture sur le monde</translation>
    </message>
    <message>
        <source>Lock Texture to the Object</source>
        <translation>Verrouiller la texture sur l&apos;objet</translation>
    </message>
    <message>
        <source>The game moves &apos;%1&apos;, so its texture always stays on it.</source>
        <translation>Le jeu déplace «&#xa0;%1&#xa0;»&#xa0;: sa texture le suit donc toujours.</translation>
    </message>
    <message>
        <source>Lock Texture</source>
        <translation>Verrouiller la texture</translation>
    </message>
    <message>
        <source>Unlock Texture</source>
        <translation>Déverrouiller la texture</translation>
    </message>
    <message>
        <source>Texture Tool</source>
        <translation>Outil de texture</translation>
    </message>
    <message>
        <source>Texture Eyedropper</source>
        <translation>Pipette de texture</translation>
    </message>
    <message>
        <source>Shift Texture</source>
        <translation>Décaler la texture</translation>
    </message>
    <message>
        <source>Shift: one way only · Ctrl: turn snapping on or off</source>
        <translation>Maj&#xa0;: un seul sens · Ctrl&#xa0;: activer ou couper l&apos;aimant</translation>
    </message>
    <message>
        <source>Rotate Texture</source>
        <translation>Tourner la texture</translation>
    </message>
    <message>
        <source>Scale Texture</source>
        <translation>Redimensionner la texture</translation>
    </message>
    <message>
        <source>Search textures</source>
        <translation>Rechercher des textures</translation>
    </message>
    <message>
        <source>Starters and this level&apos;s</source>
        <translation>De base et du niveau</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>Utilisées</translation>
    </message>
    <message>
        <source>The size of the thumbnails</source>
        <translation>La taille des vignettes</translation>
    </message>
    <message>
        <source>The game&apos;s</source>
        <translation>Du jeu</translation>
    </message>
    <message>
        <source>No texture matches.</source>
        <translation>Aucune texture ne correspond.</translation>
    </message>
    <message>
        <source>%1 · %2 · Objects that use it: %3</source>
        <translation>%1 · %2 · Objets qui l&apos;utilisent&#xa0;: %3</translation>
    </message>
    <message>
        <source>Shift by</source>
        <translation>Décaler de</translation>
    </message>
    <message>
        <source>Scale by</source>
        <translation>Agrandir de</translation>
    </message>
    <message>
        <source>Rotate by</source>
        <translation>Tourner de</translation>
    </message>
    <message>
        <source>Fit repeats</source>
        <translation>Répétitions</translation>
    </message>
    <message>
        <source>Across and down, in repeats of the image</source>
        <translation>Vers la droite et le bas, en répétitions de l&apos;image</translation>
    </message>
    <message>
        <source>The image&apos;s width and height</source>
        <translation>La largeur et la hauteur de l&apos;image</translation>
    </message>
    <message>
        <source>Degrees anticlockwise</source>
        <translation>Degrés dans le sens antihoraire</translation>
    </message>
    <message>
        <source>How often a fitted image repeats, across and down</source>
        <translation>Le nombre de répétitions d&apos;une image ajustée, en largeur et en hauteur</translation>
    </message>
    <message>
        <source>Carry Texture Over</source>
        <translation>Prolonger la texture</translation>
    </message>
    <message>
        <source>Align Texture to an Edge</source>
        <translation>Aligner la texture sur une arête</translation>
    </message>
    <message>
        <source>Click: stand the texture on this edge</source>
        <translation>Clic&#xa0;: poser la texture sur cette arête</translation>
    </message>
    <message>
        <source>Drag: rotate the texture</source>
        <translation>Glisser&#xa0;: tourner la texture</translation>
    </message>
    <message>
        <source>Drag: scale the texture</source>
        <translation>Glisser&#xa0;: redimensionner la texture</translation>
    </message>
    <message>
        <source>Drag a face: shift its texture · Shift+click: select more · Ctrl+click another face: carry the texture over · Click an edge: align to it · Arrows: nudge</source>
        <translation>Glisser une face&#xa0;: décaler sa texture · Maj+clic&#xa0;: ajouter · Ctrl+clic sur une autre face&#xa0;: prolonger la texture · Clic sur une arête&#xa0;: aligner · Flèches&#xa0;: ajuster</translation>
    </message>
    <message>
        <source>&amp;Mesh</source>
        <translation>&amp;Maillage</translation>
    </message>
    <message>
        <source>&amp;Terrain</source>
        <translation>&amp;Terrain</translation>
    </message>
    <message>
        <source>Te&amp;xture</source>
        <translation>Te&amp;xture</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Rayon</translation>
    </message>
    <message>
        <source>The keys [ and ] change it too.</source>
        <translation>Les touches [ et ] le modifient aussi.</translation>
    </message>
    <message>
        <source>How fast the brush works, from 1 to 100.</source>
        <translation>La vitesse à laquelle le pinceau agit, de 1 à 100.</translation>
    </message>
    <message>
        <source>Falloff</source>
        <translation>Atténuation</translation>
    </message>
    <message>
        <source>0 gives a hard rim, and 100 fades from the very middle.</source>
        <translation>0 donne un bord net, et 100 estompe dès le centre.</translation>
    </message>
    <message>
        <source>PsyEdit crashed the last time that it ran. Please send this file with a bug report, and say what you were doing:

%1</source>
        <translation>PsyEdit a planté lors de sa dernière exécution. Merci d&apos;envoyer ce fichier avec un rapport de bogue, en précisant ce que vous faisiez&#xa0;:

%1</translation>
    </message>
    <message>
        <source>%1 · [ and ]: radius · Esc: cancel</source>
        <translation>%1 · [ et ]&#xa0;: rayon · Échap&#xa0;: annuler</translation>
    </message>
    <message>
        <source>%1 · [ and ]: radius · { and }: strength</source>
        <translation>%1 · [ et ]&#xa0;: rayon · { et }&#xa0;: intensité</translation>
    </message>
    <message>
        <source>&apos;%1&apos; keeps its cuts, and is now a plain mesh that the terrain brushes cannot sculpt. Undo makes it a terrain again.</source>
        <translation>«&#xa0;%1&#xa0;» garde ses découpes, et est maintenant un simple maillage que les pinceaux de terrain ne peuvent pas sculpter. Annuler en refait un terrain.</translation>
    </message>
    <message>
        <source>This would add more than %1 objects to the level.</source>
        <translation>Cela ajouterait plus de %1 objets au niveau.</translation>
    </message>
    <message>
        <source>The array &apos;%1&apos; has no item left to copy.</source>
        <translation>Le réseau «&#xa0;%1&#xa0;» n&apos;a plus d&apos;élément à copier.</translation>
    </message>
    <message>
        <source>The prefab &apos;%1&apos; cannot contain a copy of itself.</source>
        <translation>Le préfabriqué «&#xa0;%1&#xa0;» ne peut pas contenir une copie de lui-même.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a copy of a prefab with entities, so it can only be scaled evenly.</source>
        <translation>«&#xa0;%1&#xa0;» est la copie d&apos;un préfabriqué contenant des entités&#xa0;: son échelle doit rester uniforme.</translation>
    </message>
    <message>
        <source>The textures of a prefab stay locked, so that all its copies look the same.</source>
        <translation>Les textures d&apos;un préfabriqué restent verrouillées, pour que toutes ses copies aient le même aspect.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has lost its origin, so it is no longer linked to its prefab.</source>
        <translation>«&#xa0;%1&#xa0;» a perdu son origine et n&apos;est donc plus lié à son préfabriqué.</translation>
    </message>
    <message>
        <source>A prefab must have a name.</source>
        <translation>Un préfabriqué doit avoir un nom.</translation>
    </message>
    <message>
        <source>No copy has the prefab&apos;s own value for &apos;%1&apos; any more, so this one takes its place.</source>
        <translation>Plus aucune copie n&apos;a la valeur du préfabriqué pour «&#xa0;%1&#xa0;»&#xa0;: celle-ci la remplace.</translation>
    </message>
    <message>
        <source>Copies of the prefab &apos;%1&apos; were changed in different ways, and now all follow &apos;%2&apos;. Unlink a copy to make it differ.</source>
        <translation>Des copies du préfabriqué «&#xa0;%1&#xa0;» ont été modifiées de façons différentes, et suivent maintenant toutes «&#xa0;%2&#xa0;». Déliez une copie pour qu&apos;elle diffère.</translation>
    </message>
    <message>
        <source>The prefab &apos;%1&apos; is different in this level, so the new copy was made to match it.</source>
        <translation>Le préfabriqué «&#xa0;%1&#xa0;» est différent dans ce niveau&#xa0;: la nouvelle copie lui a été rendue conforme.</translation>
    </message>
    <message>
        <source>The copy &apos;%1&apos; is mirrored or sheared, and cannot take this change. %2</source>
        <translation>La copie «&#xa0;%1&#xa0;» est en miroir ou cisaillée, et ne peut pas recevoir cette modification. %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; can hold only meshes, lights and triggers, so this was put beside it.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut contenir que des maillages, des lumières et des déclencheurs&#xa0;: ceci a donc été mis à côté.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is more than a group: it is also a mover or a prefab, or has rules or settings, which would be lost.</source>
        <translation>«&#xa0;%1&#xa0;» est plus qu&apos;un groupe&#xa0;: c&apos;est aussi un mobile ou un préfabriqué, ou il a des règles ou des réglages, qui seraient perdus.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is flat that way, so it cannot be stretched.</source>
        <translation>«&#xa0;%1&#xa0;» est plat dans ce sens et ne peut donc pas être étiré.</translation>
    </message>
    <message>
        <source>The bake was replacing the colours of &apos;%1&apos;. They have made way for the paint, which it now lights.</source>
        <translation>Le précalcul de l’éclairage remplaçait les couleurs de «&#xa0;%1&#xa0;». Elles ont laissé la place à la peinture, qu’il éclaire désormais.</translation>
    </message>
    <message>
        <source>Lamp post</source>
        <translation>Réverbère</translation>
    </message>
    <message>
        <source>With its light</source>
        <translation>Avec sa lumière</translation>
    </message>
    <message>
        <source>Fence</source>
        <translation>Clôture</translation>
    </message>
    <message>
        <source>One length, for an array along a path</source>
        <translation>Une section, pour un réseau sur un tracé</translation>
    </message>
    <message>
        <source>Crate stack</source>
        <translation>Pile de caisses</translation>
    </message>
    <message>
        <source>Three copies of one crate</source>
        <translation>Trois copies d&apos;une même caisse</translation>
    </message>
    <message>
        <source>Window frame</source>
        <translation>Cadre de fenêtre</translation>
    </message>
    <message>
        <source>Cuts the wall that it is put on</source>
        <translation>Découpe le mur où on le pose</translation>
    </message>
    <message>
        <source>Doorway with door</source>
        <translation>Porte avec son cadre</translation>
    </message>
    <message>
        <source>Cuts its wall, and opens for Raz</source>
        <translation>Découpe son mur et s&apos;ouvre pour Raz</translation>
    </message>
    <message>
        <source>Pine tree</source>
        <translation>Pin</translation>
    </message>
    <message>
        <source>Only its trunk is solid</source>
        <translation>Seul son tronc est solide</translation>
    </message>
    <message>
        <source>Bench</source>
        <translation>Banc</translation>
    </message>
    <message>
        <source>Planks on two logs</source>
        <translation>Des planches sur deux rondins</translation>
    </message>
    <message>
        <source>Campfire</source>
        <translation>Feu de camp</translation>
    </message>
    <message>
        <source>An array of stones round a light</source>
        <translation>Un réseau de pierres autour d&apos;une lumière</translation>
    </message>
    <message>
        <source>It holds nothing to place.</source>
        <translation>Il ne contient rien à placer.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be the name of a file. Use letters, digits, spaces and dashes, at most %2.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas être un nom de fichier. Utilisez des lettres, des chiffres, des espaces et des tirets, %2 au plus.</translation>
    </message>
    <message>
        <source>Align to the Least %1</source>
        <translation>Aligner sur le plus petit %1</translation>
    </message>
    <message>
        <source>Align Centres on %1</source>
        <translation>Aligner les centres en %1</translation>
    </message>
    <message>
        <source>Align to the Most %1</source>
        <translation>Aligner sur le plus grand %1</translation>
    </message>
    <message>
        <source>Distribute Centres along %1</source>
        <translation>Répartir les centres selon %1</translation>
    </message>
    <message>
        <source>Distribute Gaps along %1</source>
        <translation>Répartir les écarts selon %1</translation>
    </message>
    <message>
        <source>Align and Distribute</source>
        <translation>Aligner et répartir</translation>
    </message>
    <message>
        <source>Line up</source>
        <translation>Aligner</translation>
    </message>
    <message>
        <source>Space out</source>
        <translation>Répartir</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Contenu</translation>
    </message>
    <message>
        <source>A click selects it all, as a group</source>
        <translation>Un clic prend tout le groupe</translation>
    </message>
    <message>
        <source>Select a group first.</source>
        <translation>Sélectionnez d&apos;abord un groupe.</translation>
    </message>
    <message>
        <source>Ungroup</source>
        <translation>Dégrouper</translation>
    </message>
    <message>
        <source>Go Inside the Group</source>
        <translation>Entrer dans le groupe</translation>
    </message>
    <message>
        <source>Leave the Group</source>
        <translation>Sortir du groupe</translation>
    </message>
    <message>
        <source>You are not inside a group. Double-click one to go inside.</source>
        <translation>Vous n&apos;êtes pas dans un groupe. Double-cliquez sur un groupe pour y entrer.</translation>
    </message>
    <message>
        <source>Put the Pivot under the Group</source>
        <translation>Mettre le pivot sous le groupe</translation>
    </message>
    <message>
        <source>Select a group of meshes first. Movers and prefabs keep their pivots.</source>
        <translation>Sélectionnez d&apos;abord un groupe de maillages. Les mobiles et les préfabriqués gardent leur pivot.</translation>
    </message>
    <message>
        <source>Leave (Esc)</source>
        <translation>Sortir (Échap)</translation>
    </message>
    <message>
        <source>A click outside the group leaves it too</source>
        <translation>Un clic hors du groupe en fait aussi sortir</translation>
    </message>
    <message>
        <source>Inside %1</source>
        <translation>Dans %1</translation>
    </message>
    <message>
        <source>Select Similar</source>
        <translation>Sélectionner les semblables</translation>
    </message>
    <message>
        <source>Nothing else that is shown and unlocked is like that.</source>
        <translation>Aucun autre objet visible et déverrouillé n&apos;est semblable.</translation>
    </message>
    <message>
        <source>Select an object first.</source>
        <translation>Sélectionnez d&apos;abord un objet.</translation>
    </message>
    <message>
        <source>Same Mesh or Group</source>
        <translation>Même maillage ou groupe</translation>
    </message>
    <message>
        <source>Select a mesh or a group first.</source>
        <translation>Sélectionnez d&apos;abord un maillage ou un groupe.</translation>
    </message>
    <message>
        <source>Same Kind of Shape</source>
        <translation>Même sorte de forme</translation>
    </message>
    <message>
        <source>Select a shape first, such as a box whose faces have not been edited.</source>
        <translation>Sélectionnez d&apos;abord une forme, par exemple une boîte dont les faces n&apos;ont pas été modifiées.</translation>
    </message>
    <message>
        <source>Same Texture or Colour</source>
        <translation>Même texture ou couleur</translation>
    </message>
    <message>
        <source>Select a mesh first. To reach one in a group, double-click it.</source>
        <translation>Sélectionnez d&apos;abord un maillage. Dans un groupe, double-cliquez dessus.</translation>
    </message>
    <message>
        <source>Same Entity Class</source>
        <translation>Même classe d&apos;entité</translation>
    </message>
    <message>
        <source>Select an entity first.</source>
        <translation>Sélectionnez d&apos;abord une entité.</translation>
    </message>
    <message>
        <source>Same Type of Object</source>
        <translation>Même type d&apos;objet</translation>
    </message>
    <message>
        <source>Same Size</source>
        <translation>Même taille</translation>
    </message>
    <message>
        <source>Select a mesh, a group or a trigger first.</source>
        <translation>Sélectionnez d&apos;abord un maillage, un groupe ou un déclencheur.</translation>
    </message>
    <message>
        <source>Same Name but for the Number</source>
        <translation>Même nom, au numéro près</translation>
    </message>
    <message>
        <source>Select faces first, with the face tool.</source>
        <translation>Sélectionnez d&apos;abord des faces, avec l&apos;outil des faces.</translation>
    </message>
    <message>
        <source>Set the hole&apos;s depth, then click · Type a negative height, then Enter · Ctrl: turn snapping on or off · Esc: cancel</source>
        <translation>Réglez la profondeur du trou, puis cliquez · Tapez une hauteur négative, puis Entrée · Ctrl&#xa0;: inverser l&apos;aimant · Échap&#xa0;: annuler</translation>
    </message>
    <message>
        <source>Pull out for a solid or push in for a hole, then click · Type a height, then Enter · Ctrl: turn snapping on or off · Esc: cancel</source>
        <translation>Tirez pour un solide ou enfoncez pour un trou, puis cliquez · Tapez une hauteur, puis Entrée · Ctrl&#xa0;: inverser l&apos;aimant · Échap&#xa0;: annuler</translation>
    </message>
    <message>
        <source>Move up or down, then click · Type a height, then Enter · Ctrl: turn snapping on or off · Esc: cancel</source>
        <translation>Montez ou descendez, puis cliquez · Tapez une hauteur, puis Entrée · Ctrl&#xa0;: inverser l&apos;aimant · Échap&#xa0;: annuler</translation>
    </message>
    <message>
        <source>Drag on the grid or any surface: draw the base · Shift: tilt with a slope · Ctrl: turn snapping on or off</source>
        <translation>Glisser sur la grille ou une surface&#xa0;: tracer la base · Maj&#xa0;: suivre la pente · Ctrl&#xa0;: inverser l&apos;aimant</translation>
    </message>
    <message>
        <source>Library Folder</source>
        <translation>Dossier de la bibliothèque</translation>
    </message>
    <message>
        <source>Prefab or Model…</source>
        <translation>Préfabriqué ou modèle…</translation>
    </message>
    <message>
        <source>It cannot be read</source>
        <translation>Fichier illisible</translation>
    </message>
    <message>
        <source>Your library</source>
        <translation>Votre bibliothèque</translation>
    </message>
    <message>
        <source>Starter prefabs</source>
        <translation>Préfabriqués de départ</translation>
    </message>
    <message>
        <source>Not all is listed</source>
        <translation>Liste incomplète</translation>
    </message>
    <message>
        <source>The folder holds too many files</source>
        <translation>Le dossier contient trop de fichiers</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>Rien pour l&apos;instant</translation>
    </message>
    <message>
        <source>Save a prefab, or put models in the folder</source>
        <translation>Enregistrez un préfabriqué, ou mettez des modèles dans le dossier</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Il n&apos;y a rien à annuler.</translation>
    </message>
    <message>
        <source>Nothing has been undone.</source>
        <translation>Rien n&apos;a été annulé.</translation>
    </message>
    <message>
        <source>No step that can be repeated, such as a move, has been made yet.</source>
        <translation>Aucune étape à répéter, comme un déplacement, n&apos;a encore été faite.</translation>
    </message>
    <message>
        <source>A group. Objects in it: %1</source>
        <translation>Un groupe. Objets contenus&#xa0;: %1</translation>
    </message>
    <message>
        <source>Objects in it: %1</source>
        <translation>Objets contenus&#xa0;: %1</translation>
    </message>
    <message>
        <source>A cutter, which is not drawn</source>
        <translation>Une découpe, qui n’est pas dessinée</translation>
    </message>
    <message>
        <source>Triangles: %L1 · Fragments: %2</source>
        <translation>Triangles&#xa0;: %L1 · Fragments&#xa0;: %2</translation>
    </message>
    <message>
        <source>Size: %1 × %2 × %3</source>
        <translation>Taille&#xa0;: %1 × %2 × %3</translation>
    </message>
    <message>
        <source>Overall size</source>
        <translation>Taille totale</translation>
    </message>
    <message>
        <source>To the grid</source>
        <translation>À la grille</translation>
    </message>
    <message>
        <source>By steps</source>
        <translation>Par pas</translation>
    </message>
    <message>
        <source>To surfaces</source>
        <translation>Aux surfaces</translation>
    </message>
    <message>
        <source>To vertices</source>
        <translation>Aux sommets</translation>
    </message>
    <message>
        <source>Snap is off</source>
        <translation>Sans aimant</translation>
    </message>
    <message>
        <source>Snap by Steps from Where It Is</source>
        <translation>Aimanter par pas depuis sa position</translation>
    </message>
    <message>
        <source>What a move snaps to</source>
        <translation>Ce à quoi un déplacement s&apos;aimante</translation>
    </message>
    <message>
        <source>The step of snapping, in units</source>
        <translation>Le pas de l&apos;aimant, en unités</translation>
    </message>
    <message>
        <source>The step of turning, in degrees</source>
        <translation>Le pas de rotation, en degrés</translation>
    </message>
    <message>
        <source>Pick collision polygons first, with Collision &gt; Pick Polygons.</source>
        <translation>Choisissez d&apos;abord des polygones de collision, avec Collision &gt; Choisir des polygones.</translation>
    </message>
    <message>
        <source>Walkable</source>
        <translation>Praticable</translation>
    </message>
    <message>
        <source>Polygons: %L1, from %L2 meshes</source>
        <translation>Polygones&#xa0;: %L1, issus de %L2 maillages</translation>
    </message>
    <message>
        <source>Polygons: %L1</source>
        <translation>Polygones&#xa0;: %L1</translation>
    </message>
    <message>
        <source>From afar, a cell stands for the fullest leaf in it.</source>
        <translation>De loin, une cellule représente sa feuille la plus remplie.</translation>
    </message>
    <message>
        <source>Octree cells, by depth</source>
        <translation>Cellules, par profondeur</translation>
    </message>
    <message>
        <source>Each tile is a cell of the octree</source>
        <translation>Chaque carreau est une cellule de l&apos;octree</translation>
    </message>
    <message>
        <source>The lines are the sides of cells</source>
        <translation>Les lignes sont les bords des cellules</translation>
    </message>
    <message>
        <source>A cell with many polygons is split in eight. The colour says how many times.</source>
        <translation>Une cellule riche en polygones est divisée en huit. La couleur indique combien de fois.</translation>
    </message>
    <message>
        <source>Come closer for the small ones.</source>
        <translation>Approchez pour voir les petites.</translation>
    </message>
    <message>
        <source>Trees: %L1 of %L2</source>
        <translation>Arbres&#xa0;: %L1 sur %L2</translation>
    </message>
    <message>
        <source>Trees: %L1</source>
        <translation>Arbres&#xa0;: %L1</translation>
    </message>
    <message>
        <source>Point at one, or select a mesh.</source>
        <translation>Survolez-en un, ou sélectionnez un maillage.</translation>
    </message>
    <message>
        <source>SSECube, the outermost cell</source>
        <translation>SSECube, la cellule racine</translation>
    </message>
    <message>
        <source>Cells that hold the selection</source>
        <translation>Cellules contenant la sélection</translation>
    </message>
    <message>
        <source>This cell: depth %1, polygons: %L2</source>
        <translation>Cette cellule&#xa0;: profondeur %1, polygones&#xa0;: %L2</translation>
    </message>
    <message>
        <source>The trees cannot be built. %1</source>
        <translation>Impossible de construire les arbres. %1</translation>
    </message>
    <message>
        <source>Building the trees…</source>
        <translation>Construction des arbres…</translation>
    </message>
    <message>
        <source>Out of date…</source>
        <translation>Pas à jour…</translation>
    </message>
    <message>
        <source>As built</source>
        <translation>Construits</translation>
    </message>
    <message>
        <source>As built for the game</source>
        <translation>Construits pour le jeu</translation>
    </message>
    <message>
        <source>As stored</source>
        <translation>Enregistrés</translation>
    </message>
    <message>
        <source>Click: show the joined trees that an export gives the game</source>
        <translation>Clic&#xa0;: afficher les arbres réunis qu&apos;un export donne au jeu</translation>
    </message>
    <message>
        <source>Click: show each mesh&apos;s own tree, as the level&apos;s file stores it</source>
        <translation>Clic&#xa0;: afficher l&apos;arbre de chaque maillage, tel que le fichier du niveau l&apos;enregistre</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>Arbres</translation>
    </message>
    <message>
        <source>The level has no error that can be fixed automatically.</source>
        <translation>Le niveau n&apos;a aucune erreur qui puisse être corrigée automatiquement.</translation>
    </message>
    <message>
        <source>Build the Collision</source>
        <translation>Construire la collision</translation>
    </message>
    <message>
        <source>Gives these settings to every mesh of this tree, and to the selection if it has one of them</source>
        <translation>Applique ces réglages à tous les maillages de cet arbre, et à la sélection si elle en contient un</translation>
    </message>
    <message>
        <source>Meshes that have these settings now: %L1.</source>
        <translation>Maillages ayant désormais ces réglages&#xa0;: %L1.</translation>
    </message>
    <message>
        <source>All Cells as Boxes</source>
        <translation>Toutes les cellules en boîtes</translation>
    </message>
    <message>
        <source>Trees as Built for the Game</source>
        <translation>Arbres construits pour le jeu</translation>
    </message>
    <message>
        <source>Trees as Stored</source>
        <translation>Arbres enregistrés</translation>
    </message>
    <message>
        <source>There is no trail. Raz leaves one when you walk him through the level.</source>
        <translation>Il n&apos;y a pas de trace. Raz en laisse une quand vous le faites marcher dans le niveau.</translation>
    </message>
    <message>
        <source>Select a mesh that is not a cutter yet.</source>
        <translation>Sélectionnez un maillage qui n&apos;est pas encore une découpe.</translation>
    </message>
    <message>
        <source>Select a cutter first.</source>
        <translation>Sélectionnez d&apos;abord une découpe.</translation>
    </message>
    <message>
        <source>Select two or more meshes, or a group, first.</source>
        <translation>Sélectionnez d&apos;abord au moins deux maillages, ou un groupe.</translation>
    </message>
    <message>
        <source>Select a mesh that is cut or deformed.</source>
        <translation>Sélectionnez un maillage découpé ou déformé.</translation>
    </message>
    <message>
        <source>a vertex</source>
        <translation>un sommet</translation>
    </message>
    <message>
        <source>%1 vertices</source>
        <translation>%1 sommets</translation>
    </message>
    <message>
        <source>an edge</source>
        <translation>une arête</translation>
    </message>
    <message>
        <source>%1 edges</source>
        <translation>%1 arêtes</translation>
    </message>
    <message>
        <source>a face</source>
        <translation>une face</translation>
    </message>
    <message>
        <source>%1 faces</source>
        <translation>%1 faces</translation>
    </message>
    <message>
        <source>a whole mesh</source>
        <translation>un maillage entier</translation>
    </message>
    <message>
        <source>Select at least %1 or %2 first.</source>
        <translation>Sélectionnez d&apos;abord au moins %1 ou %2.</translation>
    </message>
    <message>
        <source>Show or hide the commands</source>
        <translation>Afficher ou masquer les commandes</translation>
    </message>
    <message>
        <source>Select vertices, edges or faces first.</source>
        <translation>Sélectionnez d&apos;abord des sommets, des arêtes ou des faces.</translation>
    </message>
    <message>
        <source>Nothing in this level is linked to an imported model.</source>
        <translation>Rien dans ce niveau n&apos;est lié à un modèle importé.</translation>
    </message>
    <message>
        <source>Select a copy of a prefab first.</source>
        <translation>Sélectionnez d&apos;abord une copie d&apos;un préfabriqué.</translation>
    </message>
    <message>
        <source>Saved to the library as %1. It is listed in Place.</source>
        <translation>Enregistré dans la bibliothèque sous %1. Il figure dans Placer.</translation>
    </message>
    <message>
        <source>Save to Library</source>
        <translation>Enregistrer dans la bibliothèque</translation>
    </message>
    <message>
        <source>The library already has &apos;%1&apos;. Replace it?</source>
        <translation>La bibliothèque contient déjà «&#xa0;%1&#xa0;». Le remplacer&#xa0;?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Its name in the library:</source>
        <translation>Son nom dans la bibliothèque&#xa0;:</translation>
    </message>
    <message>
        <source>The folder could not be opened.</source>
        <translation>Le dossier n&apos;a pas pu être ouvert.</translation>
    </message>
    <message>
        <source>Prefab</source>
        <translation>Préfabriqué</translation>
    </message>
    <message>
        <source>Save to Library…</source>
        <translation>Enregistrer dans la bibliothèque…</translation>
    </message>
    <message>
        <source>Open the Library Folder</source>
        <translation>Ouvrir le dossier de la bibliothèque</translation>
    </message>
    <message>
        <source>Choose the Library Folder…</source>
        <translation>Choisir le dossier de la bibliothèque…</translation>
    </message>
    <message>
        <source>Read from the Library</source>
        <translation>Lire dans la bibliothèque</translation>
    </message>
    <message>
        <source>Select a mover first. Object &gt; Make Mover makes one.</source>
        <translation>Sélectionnez d&apos;abord un mobile. Objet &gt; Créer un mobile en crée un.</translation>
    </message>
    <message>
        <source>The mover is locked.</source>
        <translation>Le mobile est verrouillé.</translation>
    </message>
    <message>
        <source>Select a mesh, or a group that holds no entity, first.</source>
        <translation>Sélectionnez d&apos;abord un maillage, ou un groupe sans entité.</translation>
    </message>
    <message>
        <source>No mover is being previewed.</source>
        <translation>Aucun aperçu de mobile n&apos;est en cours.</translation>
    </message>
    <message>
        <source>No playtest is running.</source>
        <translation>Aucun essai n&apos;est en cours.</translation>
    </message>
    <message>
        <source>Array Along a Path</source>
        <translation>Réseau sur un tracé</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Espacement</translation>
    </message>
    <message>
        <source>Keeps its</source>
        <translation>Conserve</translation>
    </message>
    <message>
        <source>Items turn</source>
        <translation>Orientation</translation>
    </message>
    <message>
        <source>Not at all</source>
        <translation>Fixe</translation>
    </message>
    <message>
        <source>With the path</source>
        <translation>Selon le tracé</translation>
    </message>
    <message>
        <source>With its slope too</source>
        <translation>Selon sa pente aussi</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Lisse</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Boucle</translation>
    </message>
    <message>
        <source>Array</source>
        <translation>Réseau</translation>
    </message>
    <message>
        <source>Fill the Gaps</source>
        <translation>Combler les vides</translation>
    </message>
    <message>
        <source>Remove the Path</source>
        <translation>Retirer le tracé</translation>
    </message>
    <message>
        <source>Draw a Path</source>
        <translation>Dessiner un tracé</translation>
    </message>
    <message>
        <source>Make Plain</source>
        <translation>Figer</translation>
    </message>
    <message>
        <source>The only copy of &apos;%1&apos;. Duplicate it to get more, which change together.</source>
        <translation>La seule copie de «&#xa0;%1&#xa0;». Dupliquez-la pour en avoir d&apos;autres, qui changeront ensemble.</translation>
    </message>
    <message>
        <source>A part of the only copy of &apos;%1&apos;.</source>
        <translation>Une pièce de la seule copie de «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>An item of an array, and one of %1 copies of &apos;%2&apos;. Moving or changing it does the same to the others.</source>
        <translation>Un élément d&apos;un réseau, et l&apos;une des %1 copies de «&#xa0;%2&#xa0;». Le déplacer ou le modifier agit de même sur les autres.</translation>
    </message>
    <message>
        <source>One of %1 copies of &apos;%2&apos;. Its name and place are its own, and what is in it is shared.</source>
        <translation>L&apos;une des %1 copies de «&#xa0;%2&#xa0;». Son nom et sa place lui sont propres, et son contenu est partagé.</translation>
    </message>
    <message>
        <source>A part of &apos;%2&apos;. Moving, reshaping or deleting it changes all %1 copies.</source>
        <translation>Une pièce de «&#xa0;%2&#xa0;». La déplacer, la remodeler ou la supprimer modifie les %1 copies.</translation>
    </message>
    <message>
        <source>A new material, light or variable goes to:</source>
        <translation>Un changement de matériau, de lumière ou de variable vaut pour&#xa0;:</translation>
    </message>
    <message>
        <source>All copies</source>
        <translation>Toutes les copies</translation>
    </message>
    <message>
        <source>This &apos;%1&apos;, in every &apos;%2&apos;</source>
        <translation>Cette copie de «&#xa0;%1&#xa0;», dans chaque «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>This copy only</source>
        <translation>Cette copie seulement</translation>
    </message>
    <message>
        <source>This &apos;%1&apos; only</source>
        <translation>Cette copie de «&#xa0;%1&#xa0;» seulement</translation>
    </message>
    <message>
        <source>Choose Where Changes Go</source>
        <translation>Choisir la portée des modifications</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Material of %1</source>
        <translation>Matériau de %1</translation>
    </message>
    <message>
        <source>Light of %1</source>
        <translation>Lumière de %1</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Apply to all copies</source>
        <translation>Appliquer à toutes les copies</translation>
    </message>
    <message>
        <source>Overridden here (%1):</source>
        <translation>Valeurs propres à cette copie (%1)&#xa0;:</translation>
    </message>
    <message>
        <source>Revert Overrides</source>
        <translation>Rétablir les valeurs du préfabriqué</translation>
    </message>
    <message>
        <source>Apply Overrides to All Copies</source>
        <translation>Appliquer les valeurs propres à toutes les copies</translation>
    </message>
    <message>
        <source>Revert All</source>
        <translation>Tout rétablir</translation>
    </message>
    <message>
        <source>Apply All</source>
        <translation>Tout appliquer</translation>
    </message>
    <message>
        <source>Select Copies</source>
        <translation>Ses copies</translation>
    </message>
    <message>
        <source>To Library…</source>
        <translation>Bibliothèque…</translation>
    </message>
    <message>
        <source>Editing all %1 copies of %2 · Materials, lights and variables stay here</source>
        <translation>Vous modifiez les %1 copies de %2 · Matériaux, lumières et variables restent ici</translation>
    </message>
    <message>
        <source>Editing all %1 copies of %2</source>
        <translation>Vous modifiez les %1 copies de %2</translation>
    </message>
    <message>
        <source>Select a copy that overrides something first.</source>
        <translation>Sélectionnez d&apos;abord une copie qui a des valeurs propres.</translation>
    </message>
    <message>
        <source>Make Prefab</source>
        <translation>Créer un préfabriqué</translation>
    </message>
    <message>
        <source>Select All Copies</source>
        <translation>Sélectionner toutes les copies</translation>
    </message>
    <message>
        <source>Unlink from Prefab</source>
        <translation>Délier du préfabriqué</translation>
    </message>
    <message>
        <source>Make Array Plain</source>
        <translation>Figer le réseau</translation>
    </message>
    <message>
        <source>Select an array first.</source>
        <translation>Sélectionnez d&apos;abord un réseau.</translation>
    </message>
    <message>
        <source>Click on the grid or any surface: the first corner · Shift: tilt with a slope · Ctrl: turn snapping on or off</source>
        <translation>Clic sur la grille ou une surface&#xa0;: le premier coin · Maj&#xa0;: suivre la pente · Ctrl&#xa0;: inverser l&apos;aimant</translation>
    </message>
    <message>
        <source>A path has from 2 to %1 points.</source>
        <translation>Un tracé compte de 2 à %1 points.</translation>
    </message>
    <message>
        <source>Click a point of a path or an outline first.</source>
        <translation>Cliquez d&apos;abord sur un point d&apos;un tracé ou d&apos;un contour.</translation>
    </message>
    <message>
        <source>Click on the grid or any surface: start a path · Ctrl: turn snapping on or off</source>
        <translation>Clic sur la grille ou une surface&#xa0;: commencer un tracé · Ctrl&#xa0;: inverser l&apos;aimant</translation>
    </message>
    <message>
        <source>Drag on the grid or any surface: draw the terrain · Ctrl: turn snapping on or off</source>
        <translation>Glisser sur la grille ou une surface&#xa0;: tracer le terrain · Ctrl&#xa0;: inverser l&apos;aimant</translation>
    </message>
    <message>
        <source>Select a terrain first.</source>
        <translation>Sélectionnez d&apos;abord un terrain.</translation>
    </message>
    <message>
        <source>Select a mesh or some faces first. To reach a mesh in a group, double-click it.</source>
        <translation>Sélectionnez d&apos;abord un maillage ou des faces. Dans un groupe, double-cliquez sur le maillage.</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>Signets</translation>
    </message>
    <message>
        <source>Go to Bookmark %1</source>
        <translation>Aller au signet %1</translation>
    </message>
    <message>
        <source>Add a bookmark first.</source>
        <translation>Ajoutez d’abord un signet.</translation>
    </message>
    <message>
        <source>Add Bookmark</source>
        <translation>Ajouter un signet</translation>
    </message>
    <message>
        <source>A name for this camera, with what is cut away:</source>
        <translation>Un nom pour cette caméra, avec sa coupe&#xa0;:</translation>
    </message>
    <message>
        <source>View %1</source>
        <translation>Vue %1</translation>
    </message>
    <message>
        <source>Add Bookmark…</source>
        <translation>Ajouter un signet…</translation>
    </message>
    <message>
        <source>Rename, Replace or Delete…</source>
        <translation>Renommer, remplacer ou supprimer…</translation>
    </message>
    <message>
        <source>Replace with This View</source>
        <translation>Remplacer par cette vue</translation>
    </message>
    <message>
        <source>A level can have at most %1 bookmarks.</source>
        <translation>Un niveau peut avoir au plus %1 signets.</translation>
    </message>
    <message>
        <source>Replace Bookmark</source>
        <translation>Remplacer le signet</translation>
    </message>
    <message>
        <source>Rename Bookmark</source>
        <translation>Renommer le signet</translation>
    </message>
    <message>
        <source>Delete Bookmark</source>
        <translation>Supprimer le signet</translation>
    </message>
    <message>
        <source>The camera of this bookmark is damaged. Replace it, or delete it.</source>
        <translation>La caméra de ce signet est endommagée. Remplacez-le ou supprimez-le.</translation>
    </message>
    <message>
        <source>Solid with Edges</source>
        <translation>Plein avec arêtes</translation>
    </message>
    <message>
        <source>Lit with Edges</source>
        <translation>Éclairé avec arêtes</translation>
    </message>
    <message>
        <source>Every Triangle</source>
        <translation>Tous les triangles</translation>
    </message>
    <message>
        <source>Drawing Mode</source>
        <translation>Mode d’affichage</translation>
    </message>
    <message>
        <source>X-Ray</source>
        <translation>Rayons X</translation>
    </message>
    <message>
        <source>Edges in Orthographic Views</source>
        <translation>Arêtes dans les vues orthographiques</translation>
    </message>
    <message>
        <source>Adjust the Cut</source>
        <translation>Régler la coupe</translation>
    </message>
    <message>
        <source>Cut Away Above a Height</source>
        <translation>Couper au-dessus d’une hauteur</translation>
    </message>
    <message>
        <source>Cut Under the Selection&apos;s Ceiling</source>
        <translation>Couper sous le plafond de la sélection</translation>
    </message>
    <message>
        <source>Section Box</source>
        <translation>Boîte de coupe</translation>
    </message>
    <message>
        <source>Fit the Section Box to the Selection</source>
        <translation>Ajuster la boîte de coupe à la sélection</translation>
    </message>
    <message>
        <source>Cut One Storey Higher</source>
        <translation>Couper un étage plus haut</translation>
    </message>
    <message>
        <source>Cut One Storey Lower</source>
        <translation>Couper un étage plus bas</translation>
    </message>
    <message>
        <source>Cut above</source>
        <translation>Coupe au-dessus de</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>To</source>
        <translation>À</translation>
    </message>
    <message>
        <source>Stop cutting away</source>
        <translation>Ne plus couper</translation>
    </message>
    <message>
        <source>Type a number · Ctrl: steps of the grid · Esc: cancel</source>
        <translation>Tapez un nombre · Ctrl&#xa0;: pas de la grille · Échap&#xa0;: annuler</translation>
    </message>
    <message>
        <source>Drag: cut away more or less</source>
        <translation>Glisser&#xa0;: couper plus ou moins</translation>
    </message>
    <message>
        <source>Sizes in Orthographic Views</source>
        <translation>Cotes dans les vues orthographiques</translation>
    </message>
    <message>
        <source>How this view draws, and from where it looks</source>
        <translation>Comment cette vue dessine, et d’où elle regarde</translation>
    </message>
    <message>
        <source>Wait for the work in progress, or cancel it in the status bar.</source>
        <translation>Attendez la fin du travail en cours, ou annulez-le dans la barre d&apos;état.</translation>
    </message>
    <message>
        <source>This level has not been saved as a PLB yet.</source>
        <translation>Ce niveau n&apos;a pas encore été enregistré en PLB.</translation>
    </message>
    <message>
        <source>Only one level is open.</source>
        <translation>Un seul niveau est ouvert.</translation>
    </message>
    <message>
        <source>It acts on whole objects. Press Esc to go back from the selected parts to their object.</source>
        <translation>Elle agit sur des objets entiers. Appuyez sur Échap pour revenir des éléments sélectionnés à leur objet.</translation>
    </message>
    <message>
        <source>Select at least %1 objects first.</source>
        <translation>Sélectionnez d&apos;abord au moins %1 objets.</translation>
    </message>
    <message>
        <source>Snapping on (hold Ctrl: off)</source>
        <translation>Aimant actif (Ctrl&#xa0;: sans)</translation>
    </message>
    <message>
        <source>Snapping off (hold Ctrl: on)</source>
        <translation>Sans aimant (Ctrl&#xa0;: avec)</translation>
    </message>
    <message>
        <source>Tool settings</source>
        <translation>Réglages de l&apos;outil</translation>
    </message>
    <message>
        <source>Double-click: go inside the group · %1</source>
        <translation>Double-clic&#xa0;: entrer dans le groupe · %1</translation>
    </message>
    <message>
        <source>A clip is a .jan or a .pba, or comes in a glTF or an FBX.</source>
        <translation>Un clip est un .jan ou un .pba, ou vient d&apos;un glTF ou d&apos;un FBX.</translation>
    </message>
    <message>
        <source>There is no such clip on disk or in the game.</source>
        <translation>Ce clip n&apos;existe ni sur le disque ni dans le jeu.</translation>
    </message>
    <message>
        <source>There is no such clip on disk. For one of the game&apos;s, give --game.</source>
        <translation>Ce clip n&apos;existe pas sur le disque. Pour un clip du jeu, indiquez --game.</translation>
    </message>
    <message>
        <source>The clip fits no skeleton or blend shape of %1.</source>
        <translation>Le clip ne convient à aucun squelette ni à aucune forme de fusion de %1.</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Images</translation>
    </message>
    <message>
        <source>Moves its entity: yes</source>
        <translation>Déplace son entité&#xa0;: oui</translation>
    </message>
    <message>
        <source>Moves its entity: no</source>
        <translation>Déplace son entité&#xa0;: non</translation>
    </message>
    <message>
        <source>keys: %1</source>
        <translation>clés&#xa0;: %1</translation>
    </message>
    <message>
        <source>Blend shapes</source>
        <translation>Formes de fusion</translation>
    </message>
    <message>
        <source>frames: %1</source>
        <translation>images&#xa0;: %1</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Événements</translation>
    </message>
    <message>
        <source>frame %1</source>
        <translation>image %1</translation>
    </message>
    <message>
        <source>Animations</source>
        <translation>Animations</translation>
    </message>
    <message>
        <source>joints: %1, frames: %2</source>
        <translation>articulations&#xa0;: %1, images&#xa0;: %2</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Fichiers</translation>
    </message>
    <message>
        <source>bytes: %1</source>
        <translation>octets&#xa0;: %1</translation>
    </message>
    <message>
        <source>The baked level would replace the one that you edit. Choose another name.</source>
        <translation>Le niveau éclairé remplacerait celui que vous modifiez. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>Wrote the clips %1.</source>
        <translation>Clips écrits&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Adds a clip: a JAN or PBA on disk or in the game, or those of a glTF or FBX. May be repeated.</source>
        <translation>Ajoute un clip&#xa0;: un JAN ou un PBA du disque ou du jeu, ou ceux d&apos;un glTF ou d&apos;un FBX. Peut être répété.</translation>
    </message>
    <message>
        <source>This is one clip, with nothing inside to extract. To take it to another program, convert its model to glTF with --anim.</source>
        <translation>C&apos;est un seul clip, sans rien à extraire. Pour l&apos;ouvrir dans un autre programme, convertissez son modèle en glTF avec --anim.</translation>
    </message>
    <message>
        <source>Writes a pack&apos;s scenes as PLB, byte for byte, and its textures as DDS; or the files of the package, or the clips of an APF.</source>
        <translation>Écrit les scènes d&apos;un paquet en PLB, octet pour octet, et ses textures en DDS&#xa0;; ou les fichiers de l&apos;archive, ou les clips d&apos;un APF.</translation>
    </message>
    <message>
        <source>Counts what a PLB, a pack, a model, an animation file or the package holds.</source>
        <translation>Compte ce que contient un PLB, un paquet, un modèle, un fichier d&apos;animation ou l&apos;archive.</translation>
    </message>
    <message>
        <source>Bakes the light as &quot;lightmap&quot; or &quot;vertex&quot;, or &quot;none&quot; of it, whatever the level says.</source>
        <translation>Précalcule la lumière en «&#xa0;lightmap&#xa0;» ou en «&#xa0;vertex&#xa0;», ou pas du tout avec «&#xa0;none&#xa0;», quoi qu&apos;en dise le niveau.</translation>
    </message>
    <message>
        <source>--light needs lightmap, vertex or none, not &quot;%1&quot;.</source>
        <translation>--light attend lightmap, vertex ou none, et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Reads every scene and animation of an install, writes it again in memory and compares. The report holds no game content.</source>
        <translation>Lit chaque scène et chaque animation d&apos;une installation, la réécrit en mémoire et compare. Le rapport ne contient rien du jeu.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be %2</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas valoir %2</translation>
    </message>
    <message>
        <source>this is no %1, which starts with &quot;%2&quot;</source>
        <translation>ce n&apos;est pas un %1, qui commence par «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>the layout of version %1 is not public; 200 and 201 can be read</source>
        <translation>la structure de la version %1 n&apos;est pas publique&#xa0;; les versions 200 et 201 sont lisibles</translation>
    </message>
    <message>
        <source>a channel has the unknown type %1</source>
        <translation>un canal a le type inconnu %1</translation>
    </message>
    <message>
        <source>a key is no number, or no rotation</source>
        <translation>une clé n&apos;est pas un nombre, ou pas une rotation</translation>
    </message>
    <message>
        <source>a clip can move at most %1 joints</source>
        <translation>un clip peut animer au plus %1 articulations</translation>
    </message>
    <message>
        <source>it has %1 tracks, and its header says %2</source>
        <translation>il a %1 pistes, et son en-tête en annonce %2</translation>
    </message>
    <message>
        <source>its second tree of tracks differs from its first</source>
        <translation>son second arbre de pistes diffère du premier</translation>
    </message>
    <message>
        <source>version %1 is unknown; 100 and 101 can be read</source>
        <translation>la version %1 est inconnue&#xa0;; les versions 100 et 101 sont lisibles</translation>
    </message>
    <message>
        <source>The skeleton has %1 joints, and a clip can move at most %2.</source>
        <translation>Le squelette a %1 articulations, et un clip peut en animer au plus %2.</translation>
    </message>
    <message>
        <source>The clip has %1 frames, and can have at most %2, which is 36 minutes.</source>
        <translation>Le clip a %1 images, et peut en avoir au plus %2, soit 36 minutes.</translation>
    </message>
    <message>
        <source>The joint &apos;%1&apos; has no usable place in frame %2.</source>
        <translation>L&apos;articulation «&#xa0;%1&#xa0;» n&apos;a pas de position utilisable à l&apos;image %2.</translation>
    </message>
    <message>
        <source>The clip &apos;%1&apos; does not fit Raz&apos;s skeleton.</source>
        <translation>Le clip «&#xa0;%1&#xa0;» ne convient pas au squelette de Raz.</translation>
    </message>
    <message>
        <source>The clip &apos;%1&apos; fits no skeleton or blend shape of &apos;%2&apos;.</source>
        <translation>Le clip «&#xa0;%1&#xa0;» ne convient à aucun squelette ni à aucune forme de fusion de «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>The clip &apos;%1&apos; is neither beside the level nor in the game.</source>
        <translation>Le clip «&#xa0;%1&#xa0;» n&apos;est ni à côté du niveau ni dans le jeu.</translation>
    </message>
    <message>
        <source>The clip &apos;%1&apos; is not beside the level, and the game&apos;s clips are not at hand.</source>
        <translation>Le clip «&#xa0;%1&#xa0;» n&apos;est pas à côté du niveau, et les clips du jeu ne sont pas disponibles.</translation>
    </message>
    <message>
        <source>It leads to itself again for ever, so the player never gets control back.</source>
        <translation>Elle se relance sans fin&#xa0;: le joueur ne reprend jamais la main.</translation>
    </message>
    <message>
        <source>No rule plays this cutscene.</source>
        <translation>Aucune règle ne joue cette cinématique.</translation>
    </message>
    <message>
        <source>Animations were left out. They can be imported from glTF and FBX.</source>
        <translation>Les animations ont été omises. Elles peuvent être importées depuis glTF et FBX.</translation>
    </message>
    <message>
        <source>Only the first layer of these clips was read. Bake their layers: %1.</source>
        <translation>Seule la première couche de ces clips a été lue. Fusionnez leurs couches&#xa0;: %1.</translation>
    </message>
    <message>
        <source>A curve does not have one value for each of its times.</source>
        <translation>Une courbe n&apos;a pas une valeur pour chacun de ses instants.</translation>
    </message>
    <message>
        <source>One of its keys is not a number.</source>
        <translation>Une de ses clés n&apos;est pas un nombre.</translation>
    </message>
    <message>
        <source>The times of its keys go backwards.</source>
        <translation>Les instants de ses clés reculent.</translation>
    </message>
    <message>
        <source>The file&apos;s curves hold more than %L1 numbers.</source>
        <translation>Les courbes du fichier contiennent plus de %L1 nombres.</translation>
    </message>
    <message>
        <source>These clips fit none of the exported meshes, and were left out: %1.</source>
        <translation>Ces clips ne conviennent à aucun des maillages exportés, et ont été omis&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The clips would take more than %1 MB. Export fewer.</source>
        <translation>Les clips prendraient plus de %1 Mo. Exportez-en moins.</translation>
    </message>
    <message>
        <source>It has no clips. Export it with its animations, as glTF or FBX.</source>
        <translation>Il n&apos;a aucun clip. Exportez-le avec ses animations, en glTF ou en FBX.</translation>
    </message>
    <message>
        <source>None of its clips moves a joint or a blend shape of &apos;%1&apos;. They are matched by name.</source>
        <translation>Aucun de ses clips n&apos;anime une articulation ou une forme de fusion de «&#xa0;%1&#xa0;». Elles sont associées par leur nom.</translation>
    </message>
    <message>
        <source>The mesh does not have these blend shapes, so they were left out: %1.</source>
        <translation>Le maillage n&apos;a pas ces formes de fusion, qui ont donc été omises&#xa0;: %1.</translation>
    </message>
    <message>
        <source>A clip can move only a skeleton, so the animation of these was left out: %1. Skin them to an armature, or make them movers.</source>
        <translation>Un clip ne peut animer qu&apos;un squelette&#xa0;; l&apos;animation de ces objets a donc été omise&#xa0;: %1. Liez-les à une armature, ou faites-en des mobiles.</translation>
    </message>
    <message>
        <source>A clip can last at most 36 minutes.</source>
        <translation>Un clip peut durer au plus 36 minutes.</translation>
    </message>
    <message>
        <source>One file can bring %L1 clips, with %L2 keys for joints and shapes. Export them in parts.</source>
        <translation>Un fichier peut apporter %L1 clips, avec %L2 clés d&apos;articulations et de formes. Exportez-les en plusieurs fois.</translation>
    </message>
    <message>
        <source>A clip holds weights from 0 to 1, so those of these shapes were cut off: %1.</source>
        <translation>Un clip contient des poids de 0 à 1&#xa0;; ceux de ces formes ont donc été écrêtés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>These clips move more than the 64 blend shapes that the game can: %1.</source>
        <translation>Ces clips animent plus que les 64 formes de fusion permises par le jeu&#xa0;: %1.</translation>
    </message>
    <message>
        <source>These clips stretch a joint along one axis and turn another under it. The joints are in their places, but the skin may bend differently: %1.</source>
        <translation>Ces clips étirent une articulation sur un axe et en tournent une autre en dessous. Les articulations sont à leur place, mais la peau peut se plier autrement&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The joints are bound up to %1 units from the skeleton&apos;s own. They keep their own lengths, so check the clips. A file that has the skinned mesh gives the best result.</source>
        <translation>Les articulations sont liées jusqu&apos;à %1 unités de celles du squelette. Elles gardent leurs longueurs&#xa0;: vérifiez les clips. Un fichier qui contient le maillage lié donne le meilleur résultat.</translation>
    </message>
    <message>
        <source>These joints are not in the file, and only follow their parents: %1.</source>
        <translation>Ces articulations ne sont pas dans le fichier, et ne font que suivre leur parent&#xa0;: %1.</translation>
    </message>
    <message>
        <source>These clips were left out: %1.</source>
        <translation>Ces clips ont été omis&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Raz&apos;s model was not found. Place it from the Game panel, and select it.</source>
        <translation>Le modèle de Raz est introuvable. Placez-le depuis le panneau Jeu, et sélectionnez-le.</translation>
    </message>
    <message>
        <source>Extracted to %1. Files: %2.</source>
        <translation>Extrait dans %1. Fichiers&#xa0;: %2.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not in a %2 around this index.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas dans un %2 autour de cet index.</translation>
    </message>
    <message>
        <source>It has changed since it was opened. Open it again.</source>
        <translation>Il a changé depuis son ouverture. Rouvrez-le.</translation>
    </message>
    <message>
        <source>It fits %1 of the %2 animations that can tell.</source>
        <translation>Cela convient à %1 des %2 animations qui permettent d&apos;en juger.</translation>
    </message>
    <message>
        <source>What the totals count</source>
        <translation>Ce que comptent les totaux</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longueur</translation>
    </message>
    <message>
        <source>Rotation keys</source>
        <translation>Clés de rotation</translation>
    </message>
    <message>
        <source>Tag, flags and mode of a clip that stays in place</source>
        <translation>Étiquette, indicateurs et mode d&apos;un clip sur place</translation>
    </message>
    <message>
        <source>Order of a track&apos;s channels</source>
        <translation>Ordre des canaux d&apos;une piste</translation>
    </message>
    <message>
        <source>File %1 of its index runs past its end.</source>
        <translation>Le fichier %1 de son index dépasse sa fin.</translation>
    </message>
    <message>
        <source>its index is larger than the limit of %1 MB</source>
        <translation>son index dépasse la limite de %1 Mo</translation>
    </message>
    <message>
        <source>its tables overlap</source>
        <translation>ses tables se chevauchent</translation>
    </message>
    <message>
        <source>No file&apos;s name starts at offset %1 of its table.</source>
        <translation>Aucun nom de fichier ne commence à la position %1 de sa table.</translation>
    </message>
    <message>
        <source>Its tree of folders is broken at node %1.</source>
        <translation>Son arbre de dossiers est rompu au nœud %1.</translation>
    </message>
    <message>
        <source>It lists %1 files, and can hold at most %2.</source>
        <translation>Il énumère %1 fichiers, et peut en contenir au plus %2.</translation>
    </message>
    <message>
        <source>%1: %2 bytes from offset %3</source>
        <translation>%1&#xa0;: %2 octets à partir de la position %3</translation>
    </message>
    <message>
        <source>%1 of its %2 entries do not match the files in the package</source>
        <translation>%1 de ses %2 entrées ne correspondent pas aux fichiers de l&apos;archive</translation>
    </message>
    <message>
        <source>Files in the package %1. JAN %2, PBA %3, EVE %4, APF %5: identical %6.</source>
        <translation>Fichiers de l&apos;archive %1. JAN %2, PBA %3, EVE %4, APF %5&#xa0;: identiques %6.</translation>
    </message>
    <message>
        <source>Skipped for their version</source>
        <translation>Ignorés à cause de leur version</translation>
    </message>
    <message>
        <source>The clip&apos;s file is missing or empty.</source>
        <translation>Le fichier du clip est absent ou vide.</translation>
    </message>
    <message>
        <source>Bake into</source>
        <translation>Précalculer dans</translation>
    </message>
    <message>
        <source>Lightmaps</source>
        <translation>Cartes de lumière</translation>
    </message>
    <message>
        <source>Sun size</source>
        <translation>Taille du soleil</translation>
    </message>
    <message>
        <source>A directional light replaces this sun</source>
        <translation>Une lumière directionnelle remplace ce soleil</translation>
    </message>
    <message>
        <source>Number of bounces</source>
        <translation>Nombre de rebonds</translation>
    </message>
    <message>
        <source>Texels per metre</source>
        <translation>Texels par mètre</translation>
    </message>
    <message>
        <source>Vertex light below size</source>
        <translation>Lumière aux sommets sous la taille</translation>
    </message>
    <message>
        <source>Light Raz and the enemies to match</source>
        <translation>Éclairer de même Raz et les ennemis</translation>
    </message>
    <message>
        <source>Whichever suits its size</source>
        <translation>Selon sa taille</translation>
    </message>
    <message>
        <source>A lightmap</source>
        <translation>Une carte de lumière</translation>
    </message>
    <message>
        <source>Texel scale</source>
        <translation>Échelle des texels</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>Lueur</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Brouillard</translation>
    </message>
    <message>
        <source>Fog colour</source>
        <translation>Couleur du brouillard</translation>
    </message>
    <message>
        <source>Part of &apos;%1&apos; has vertex light, because its material cannot take a lightmap.</source>
        <translation>Une partie de «&#xa0;%1&#xa0;» est éclairée aux sommets, car son matériau ne peut pas recevoir de carte de lumière.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has vertex light, because its texture repeats too often for a lightmap.</source>
        <translation>«&#xa0;%1&#xa0;» est éclairé aux sommets, car sa texture se répète trop pour une carte de lumière.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has vertex light, because it has too many separate pieces for a lightmap.</source>
        <translation>«&#xa0;%1&#xa0;» est éclairé aux sommets, car il a trop de morceaux séparés pour une carte de lumière.</translation>
    </message>
    <message>
        <source>The lightmaps have %1% of the texels per metre that were asked for, to keep within their memory. Lower the texel scale of large, distant meshes.</source>
        <translation>Les cartes de lumière ont %1% des texels par mètre demandés, pour tenir dans leur mémoire. Baissez l&apos;échelle des texels des grands maillages lointains.</translation>
    </message>
    <message>
        <source>Starts slowly</source>
        <translation>Démarre lentement</translation>
    </message>
    <message>
        <source>Ends slowly</source>
        <translation>Finit lentement</translation>
    </message>
    <message>
        <source>Starts and ends slowly</source>
        <translation>Démarre et finit lentement</translation>
    </message>
    <message>
        <source>Looks at</source>
        <translation>Regarde</translation>
    </message>
    <message>
        <source>Aims above it</source>
        <translation>Vise au-dessus de</translation>
    </message>
    <message>
        <source>Blends in</source>
        <translation>Transition d&apos;entrée</translation>
    </message>
    <message>
        <source>Shakes a second</source>
        <translation>Secousses par seconde</translation>
    </message>
    <message>
        <source>Fixed Shot</source>
        <translation>Plan fixe</translation>
    </message>
    <message>
        <source>Camera Move</source>
        <translation>Mouvement de caméra</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>Orbite</translation>
    </message>
    <message>
        <source>Goes round</source>
        <translation>Tourne autour de</translation>
    </message>
    <message>
        <source>Degrees</source>
        <translation>Degrés</translation>
    </message>
    <message>
        <source>Rises by</source>
        <translation>Monte de</translation>
    </message>
    <message>
        <source>Sideways Track</source>
        <translation>Travelling latéral</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Suivi</translation>
    </message>
    <message>
        <source>Follows</source>
        <translation>Suit</translation>
    </message>
    <message>
        <source>Swings round as it turns</source>
        <translation>Pivote quand la cible tourne</translation>
    </message>
    <message>
        <source>Back to the Game&apos;s Camera</source>
        <translation>Retour à la caméra du jeu</translation>
    </message>
    <message>
        <source>Faces the way it goes</source>
        <translation>Regarde où il va</translation>
    </message>
    <message>
        <source>Turns to it in</source>
        <translation>S&apos;y tourne en</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Rotation</translation>
    </message>
    <message>
        <source>Spoken Line</source>
        <translation>Réplique</translation>
    </message>
    <message>
        <source>Fade</source>
        <translation>Fondu</translation>
    </message>
    <message>
        <source>Cover at first</source>
        <translation>Opacité au début</translation>
    </message>
    <message>
        <source>Cover at last</source>
        <translation>Opacité à la fin</translation>
    </message>
    <message>
        <source>A cutscene can last an hour at most.</source>
        <translation>Une cinématique peut durer une heure au plus.</translation>
    </message>
    <message>
        <source>A cutscene can have %L1 blocks at most.</source>
        <translation>Une cinématique peut avoir %L1 blocs au plus.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is locked. Unlock it to change it.</source>
        <translation>«&#xa0;%1&#xa0;» est verrouillé. Déverrouillez-le pour le modifier.</translation>
    </message>
    <message>
        <source>That block does not belong on this track.</source>
        <translation>Ce bloc n&apos;a pas sa place sur cette piste.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a mover, and would jump back to its own way when it is next started. Start it with an action instead.</source>
        <translation>«&#xa0;%1&#xa0;» est un mobile, et reviendrait d&apos;un bond sur son trajet à son prochain départ. Lancez-le plutôt par une action.</translation>
    </message>
    <message>
        <source>A cutscene ends after an hour at the latest.</source>
        <translation>Une cinématique finit au plus tard après une heure.</translation>
    </message>
    <message>
        <source>Nothing waits for it. Move the later blocks instead.</source>
        <translation>Rien ne l&apos;attend. Déplacez plutôt les blocs suivants.</translation>
    </message>
    <message>
        <source>It has no key.</source>
        <translation>Il n&apos;a aucune clé.</translation>
    </message>
    <message>
        <source>The actor of a track was deleted.</source>
        <translation>L&apos;acteur d&apos;une piste a été supprimé.</translation>
    </message>
    <message>
        <source>A track has no actor.</source>
        <translation>Une piste n&apos;a pas d&apos;acteur.</translation>
    </message>
    <message>
        <source>The player start cannot act. Choose Raz instead.</source>
        <translation>Le départ du joueur ne peut pas jouer. Choisissez plutôt Raz.</translation>
    </message>
    <message>
        <source>The game cannot say where Raz is, so this may miss him. Place him first.</source>
        <translation>Le jeu ne sait pas dire où est Raz&#xa0;: ceci risque de le manquer. Placez-le d&apos;abord.</translation>
    </message>
    <message>
        <source>%1 at %2 s: %3</source>
        <translation>%1 à %2 s&#xa0;: %3</translation>
    </message>
    <message>
        <source>A block can have %1 keys at most. Begin another.</source>
        <translation>Un bloc peut avoir %1 clés au plus. Commencez-en un autre.</translation>
    </message>
    <message>
        <source>The level&apos;s cutscenes need more than %L1 samples of their cameras and actors. Make them shorter or calmer.</source>
        <translation>Les cinématiques du niveau demandent plus de %L1 échantillons de caméras et d&apos;acteurs. Rendez-les plus courtes ou plus calmes.</translation>
    </message>
    <message>
        <source>The cutscene is skipped.</source>
        <translation>La cinématique est passée.</translation>
    </message>
    <message>
        <source>The clip %1 cannot be found or read, so the playtest does not show it.</source>
        <translation>Le clip %1 est introuvable ou illisible&#xa0;: l&apos;essai ne le montre donc pas.</translation>
    </message>
    <message>
        <source>a cutscene</source>
        <translation>une cinématique</translation>
    </message>
    <message>
        <source>A cutscene ends</source>
        <translation>Une cinématique se termine</translation>
    </message>
    <message>
        <source>%1 ends</source>
        <translation>%1 se termine</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animation</translation>
    </message>
    <message>
        <source>Blend seconds</source>
        <translation>Secondes de transition</translation>
    </message>
    <message>
        <source>Play a clip</source>
        <translation>Jouer un clip</translation>
    </message>
    <message>
        <source>Play %2 on %1</source>
        <translation>Jouer %2 sur %1</translation>
    </message>
    <message>
        <source>Play a clip on Raz</source>
        <translation>Jouer un clip sur Raz</translation>
    </message>
    <message>
        <source>Play %1 on Raz</source>
        <translation>Jouer %1 sur Raz</translation>
    </message>
    <message>
        <source>Play a cutscene</source>
        <translation>Jouer une cinématique</translation>
    </message>
    <message>
        <source>Cutscene &apos;%1&apos;: %2</source>
        <translation>Cinématique «&#xa0;%1&#xa0;»&#xa0;: %2</translation>
    </message>
    <message>
        <source>It has more than %L1 blocks. Make two cutscenes of it.</source>
        <translation>Elle a plus de %L1 blocs. Faites-en deux cinématiques.</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Jour</translation>
    </message>
    <message>
        <source>Dusk</source>
        <translation>Crépuscule</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Nuit</translation>
    </message>
    <message>
        <source>Cave</source>
        <translation>Grotte</translation>
    </message>
    <message>
        <source>The mod lacks a clip that cannot be read. %1</source>
        <translation>Il manque au mod un clip illisible. %1</translation>
    </message>
    <message>
        <source>In the mod, the clip &apos;%1&apos; is &apos;%2&apos;, which nothing else in the game uses.</source>
        <translation>Dans le mod, le clip «&#xa0;%1&#xa0;» s&apos;appelle «&#xa0;%2&#xa0;», nom que rien d&apos;autre n&apos;utilise dans le jeu.</translation>
    </message>
    <message>
        <source>%1 bytes are left over</source>
        <translation>il reste %1 octets</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has characters outside Latin-1, which a %2 cannot hold</source>
        <translation>«&#xa0;%1&#xa0;» contient des caractères hors Latin-1, qu&apos;un %2 ne peut pas contenir</translation>
    </message>
    <message>
        <source>This file holds animations, and no level or model. Select something with a skeleton to find its clips in the Animation panel.</source>
        <translation>Ce fichier contient des animations, et aucun niveau ni modèle. Sélectionnez un objet à squelette pour trouver ses clips dans le panneau Animation.</translation>
    </message>
    <message>
        <source>Play Clips</source>
        <translation>Jouer les clips</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Dossier</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Anime</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Formes</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tous</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>Clips</translation>
    </message>
    <message>
        <source>It does not fit this skeleton.</source>
        <translation>Il ne convient pas à ce squelette.</translation>
    </message>
    <message>
        <source>Search clips</source>
        <translation>Chercher des clips</translation>
    </message>
    <message>
        <source>Look for clips again</source>
        <translation>Rechercher à nouveau les clips</translation>
    </message>
    <message>
        <source>Put all rigs back at rest</source>
        <translation>Remettre tous les squelettes au repos</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importer…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Select a mesh or an entity that has a skeleton or blend shapes.</source>
        <translation>Sélectionnez un maillage ou une entité qui a un squelette ou des formes de fusion.</translation>
    </message>
    <message>
        <source>Looking for clips that fit &apos;%1&apos;…</source>
        <translation>Recherche des clips qui conviennent à «&#xa0;%1&#xa0;»…</translation>
    </message>
    <message>
        <source>No clip fits &apos;%1&apos;.</source>
        <translation>Aucun clip ne convient à «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Clips that fit &apos;%1&apos;: %2.</source>
        <translation>Clips qui conviennent à «&#xa0;%1&#xa0;»&#xa0;: %2.</translation>
    </message>
    <message>
        <source>None has those words.</source>
        <translation>Aucun ne contient ces mots.</translation>
    </message>
    <message>
        <source>Unreadable: %1.</source>
        <translation>Illisibles&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Click a clip to play it. Ctrl+click lays another over it.</source>
        <translation>Cliquez sur un clip pour le jouer. Ctrl+clic en superpose un autre.</translation>
    </message>
    <message>
        <source>The clip &apos;%1&apos; was not found.</source>
        <translation>Le clip «&#xa0;%1&#xa0;» est introuvable.</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Holds for</source>
        <translation>Tient pendant</translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation>Dure</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloc</translation>
    </message>
    <message>
        <source>This level has no cutscene. A new one takes the selected objects as its actors, and is started by the selected trigger.</source>
        <translation>Ce niveau n&apos;a pas de cinématique. Une nouvelle prend les objets sélectionnés pour acteurs, et le déclencheur sélectionné la lance.</translation>
    </message>
    <message>
        <source>New Cutscene</source>
        <translation>Nouvelle cinématique</translation>
    </message>
    <message>
        <source>Cutscene</source>
        <translation>Cinématique</translation>
    </message>
    <message>
        <source>Rename, duplicate or delete</source>
        <translation>Renommer, dupliquer ou supprimer</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Piste</translation>
    </message>
    <message>
        <source>Add Track</source>
        <translation>Ajouter une piste</translation>
    </message>
    <message>
        <source>Drag a block: move it, with Shift a copy · Drag its end: resize · Double-click: add a block or a key · Wheel: zoom · Middle drag: pan</source>
        <translation>Glisser un bloc&#xa0;: le déplacer, avec Maj le copier · Glisser son bord&#xa0;: redimensionner · Double-clic&#xa0;: ajouter un bloc ou une clé · Molette&#xa0;: zoomer · Glisser du milieu&#xa0;: défiler</translation>
    </message>
    <message>
        <source>Nothing starts it</source>
        <translation>Rien ne la lance</translation>
    </message>
    <message>
        <source>Click to choose when it plays</source>
        <translation>Cliquez pour choisir quand elle se joue</translation>
    </message>
    <message>
        <source>Cutscenes</source>
        <translation>Cinématiques</translation>
    </message>
    <message>
        <source>Set Camera Key</source>
        <translation>Poser une clé de caméra</translation>
    </message>
    <message>
        <source>Cut Blocks</source>
        <translation>Couper les blocs</translation>
    </message>
    <message>
        <source>Duplicate Blocks</source>
        <translation>Dupliquer les blocs</translation>
    </message>
    <message>
        <source>Play or Pause the Cutscene</source>
        <translation>Lire la cinématique ou la mettre en pause</translation>
    </message>
    <message>
        <source>Look through the Cutscene&apos;s Camera</source>
        <translation>Regarder par la caméra de la cinématique</translation>
    </message>
    <message>
        <source>Add Key</source>
        <translation>Ajouter une clé</translation>
    </message>
    <message>
        <source>Split Blocks</source>
        <translation>Scinder les blocs</translation>
    </message>
    <message>
        <source>Put the playhead inside the block that you want to split.</source>
        <translation>Placez la tête de lecture dans le bloc à scinder.</translation>
    </message>
    <message>
        <source>No block has been copied in this level.</source>
        <translation>Aucun bloc n&apos;a été copié dans ce niveau.</translation>
    </message>
    <message>
        <source>Paste Blocks</source>
        <translation>Coller les blocs</translation>
    </message>
    <message>
        <source>Open a cutscene first, in Window &gt; Cutscenes.</source>
        <translation>Ouvrez d&apos;abord une cinématique, dans Fenêtre &gt; Cinématiques.</translation>
    </message>
    <message>
        <source>Select blocks in a cutscene&apos;s timeline first.</source>
        <translation>Sélectionnez d&apos;abord des blocs dans la frise d&apos;une cinématique.</translation>
    </message>
    <message>
        <source>Set a Camera Key from the View</source>
        <translation>Poser une clé de caméra d&apos;après la vue</translation>
    </message>
    <message>
        <source>Add a Block under the Pointer</source>
        <translation>Ajouter un bloc sous le pointeur</translation>
    </message>
    <message>
        <source>Split Blocks at the Playhead</source>
        <translation>Scinder les blocs à la tête de lecture</translation>
    </message>
    <message>
        <source>Copy Blocks</source>
        <translation>Copier les blocs</translation>
    </message>
    <message>
        <source>Delete from the Cutscene</source>
        <translation>Supprimer de la cinématique</translation>
    </message>
    <message>
        <source>Move Path</source>
        <translation>Déplacer le trajet</translation>
    </message>
    <message>
        <source>Change Key</source>
        <translation>Modifier la clé</translation>
    </message>
    <message>
        <source>Heading %1°, pitch %2°</source>
        <translation>Cap %1°, inclinaison %2°</translation>
    </message>
    <message>
        <source>Field of view %1°</source>
        <translation>Champ de vision %1°</translation>
    </message>
    <message>
        <source>Drag: move the camera, which sets a key at the playhead</source>
        <translation>Glisser&#xa0;: déplacer la caméra, ce qui pose une clé à la tête de lecture</translation>
    </message>
    <message>
        <source>Drag: move this key · Click: select it, to move, turn or delete it</source>
        <translation>Glisser&#xa0;: déplacer cette clé · Clic&#xa0;: la sélectionner, pour la déplacer, la tourner ou la supprimer</translation>
    </message>
    <message>
        <source>Drag: aim the camera</source>
        <translation>Glisser&#xa0;: orienter la caméra</translation>
    </message>
    <message>
        <source>Drag: set the field of view</source>
        <translation>Glisser&#xa0;: régler le champ de vision</translation>
    </message>
    <message>
        <source>Drag: roll the camera</source>
        <translation>Glisser&#xa0;: régler le roulis de la caméra</translation>
    </message>
    <message>
        <source>Drag: set which way it faces</source>
        <translation>Glisser&#xa0;: régler son orientation</translation>
    </message>
    <message>
        <source>Click or drag: add a key</source>
        <translation>Clic ou glisser&#xa0;: ajouter une clé</translation>
    </message>
    <message>
        <source>Drag: move the whole path · Click: select its block</source>
        <translation>Glisser&#xa0;: déplacer tout le trajet · Clic&#xa0;: sélectionner son bloc</translation>
    </message>
    <message>
        <source>Drag: set how far it goes</source>
        <translation>Glisser&#xa0;: régler jusqu&apos;où elle va</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Turn the Track Off</source>
        <translation>Désactiver la piste</translation>
    </message>
    <message>
        <source>Turn the Track On</source>
        <translation>Activer la piste</translation>
    </message>
    <message>
        <source>Delete the Track</source>
        <translation>Supprimer la piste</translation>
    </message>
    <message>
        <source>Add a Key Here</source>
        <translation>Ajouter une clé ici</translation>
    </message>
    <message>
        <source>Split Here</source>
        <translation>Scinder ici</translation>
    </message>
    <message>
        <source>Pick an Actor in the View</source>
        <translation>Désigner un acteur dans la vue</translation>
    </message>
    <message>
        <source>Choose an Actor…</source>
        <translation>Choisir un acteur…</translation>
    </message>
    <message>
        <source>Add Here</source>
        <translation>Ajouter ici</translation>
    </message>
    <message>
        <source>Add at the Playhead</source>
        <translation>Ajouter à la tête de lecture</translation>
    </message>
    <message>
        <source>Play When the Level Starts</source>
        <translation>Jouer au début du niveau</translation>
    </message>
    <message>
        <source>Play When Raz Enters a Trigger…</source>
        <translation>Jouer quand Raz entre dans un déclencheur…</translation>
    </message>
    <message>
        <source>Play When Raz Comes to the Middle of the View</source>
        <translation>Jouer quand Raz arrive au milieu de la vue</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clé</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Instant</translation>
    </message>
    <message>
        <source>Stands at</source>
        <translation>Se tient à</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Cap</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>Inclinaison</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Roulis</translation>
    </message>
    <message>
        <source>Field of view</source>
        <translation>Champ de vision</translation>
    </message>
    <message>
        <source>Shake</source>
        <translation>Secousse</translation>
    </message>
    <message>
        <source>Loops while no block plays a clip</source>
        <translation>Tourne en boucle tant qu&apos;aucun bloc ne joue de clip</translation>
    </message>
    <message>
        <source>Resting clip</source>
        <translation>Clip de repos</translation>
    </message>
    <message>
        <source>Actor</source>
        <translation>Acteur</translation>
    </message>
    <message>
        <source>The track is on</source>
        <translation>La piste est active</translation>
    </message>
    <message>
        <source>The player can skip it</source>
        <translation>Le joueur peut la passer</translation>
    </message>
    <message>
        <source>Show the Timeline</source>
        <translation>Afficher la frise</translation>
    </message>
    <message>
        <source>Double-click to add a block</source>
        <translation>Double-cliquez pour ajouter un bloc</translation>
    </message>
    <message>
        <source>Double-click or press %1 to add a block</source>
        <translation>Double-cliquez ou appuyez sur %1 pour ajouter un bloc</translation>
    </message>
    <message>
        <source>Move Blocks</source>
        <translation>Déplacer les blocs</translation>
    </message>
    <message>
        <source>Move Keys</source>
        <translation>Déplacer les clés</translation>
    </message>
    <message>
        <source>Resize Blocks</source>
        <translation>Redimensionner les blocs</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Caméra</translation>
    </message>
    <message>
        <source>Fades</source>
        <translation>Fondus</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Sons</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Actions</translation>
    </message>
    <message>
        <source>Set a camera key to keep this view. Scrub to go back.</source>
        <translation>Posez une clé de caméra pour garder cette vue. Déplacez la tête de lecture pour revenir.</translation>
    </message>
    <message>
        <source>Export with Clips</source>
        <translation>Exporter avec des clips</translation>
    </message>
    <message>
        <source>No clip fits &apos;%1&apos;, so it is exported alone.</source>
        <translation>Aucun clip ne convient à «&#xa0;%1&#xa0;», qui est donc exporté seul.</translation>
    </message>
    <message>
        <source>Tick the clips that are to go with &apos;%1&apos;.</source>
        <translation>Cochez les clips qui doivent accompagner «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>%1 (%2 s)</source>
        <translation>%1 (%2 s)</translation>
    </message>
    <message>
        <source>Tick All</source>
        <translation>Tout cocher</translation>
    </message>
    <message>
        <source>Tick None</source>
        <translation>Tout décocher</translation>
    </message>
    <message>
        <source>Of those that the search shows</source>
        <translation>Parmi ceux que montre la recherche</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no skeleton and no blend shapes. Select a rigged mesh, or an entity that shows one.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;a ni squelette ni forme de fusion. Sélectionnez un maillage à squelette, ou une entité qui en montre un.</translation>
    </message>
    <message>
        <source>Import Clips</source>
        <translation>Importer des clips</translation>
    </message>
    <message>
        <source>Imported the clips %1.</source>
        <translation>Clips importés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Import Clips for Selection…</source>
        <translation>Importer des clips pour la sélection…</translation>
    </message>
    <message>
        <source>Import Clips for Raz…</source>
        <translation>Importer des clips pour Raz…</translation>
    </message>
    <message>
        <source>Export Selection with Clips…</source>
        <translation>Exporter la sélection avec des clips…</translation>
    </message>
    <message>
        <source>Export Raz with Clips…</source>
        <translation>Exporter Raz avec des clips…</translation>
    </message>
    <message>
        <source>The game&apos;s files (%1);;All files (*)</source>
        <translation>Fichiers du jeu (%1);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Every scene and animation of a known version was read, and came back as the same bytes. The report holds no game content.</source>
        <translation>Toutes les scènes et animations de version connue ont été lues, et sont revenues avec les mêmes octets. Le rapport ne contient rien du jeu.</translation>
    </message>
    <message>
        <source>Sky and Fog</source>
        <translation>Ciel et brouillard</translation>
    </message>
    <message>
        <source>Light Preset</source>
        <translation>Ambiance lumineuse</translation>
    </message>
    <message>
        <source>Export Lit glTF</source>
        <translation>Exporter un glTF éclairé</translation>
    </message>
    <message>
        <source>Baked light is off, so it has only the light that its meshes came with.</source>
        <translation>La lumière précalculée est désactivée&#xa0;: il n&apos;a que la lumière d&apos;origine de ses maillages.</translation>
    </message>
    <message>
        <source>Export Lit glTF…</source>
        <translation>Exporter un glTF éclairé…</translation>
    </message>
    <message>
        <source>Enter: skip the cutscene</source>
        <translation>Entrée&#xa0;: passer la cinématique</translation>
    </message>
    <message>
        <source>Texel Density</source>
        <translation>Densité des texels</translation>
    </message>
    <message>
        <source>Go to the start (Shift+Left)</source>
        <translation>Aller au début (Maj+Gauche)</translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <translation>Lecture ou pause (Espace)</translation>
    </message>
    <message>
        <source>The playhead, in seconds</source>
        <translation>La tête de lecture, en secondes</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Frise</translation>
    </message>
    <message>
        <source>%1, lasts %2</source>
        <translation>%1, dure %2</translation>
    </message>
    <message>
        <source>Drag an end: zoom · Drag the middle: scroll · Double-click: show it all</source>
        <translation>Glisser un bord&#xa0;: zoomer · Glisser le milieu&#xa0;: défiler · Double-clic&#xa0;: tout afficher</translation>
    </message>
    <message>
        <source>These meshes came with vertex colours or a lightmap, and were not baked: %1. To bake them, change &quot;Bake&quot; in the editor&apos;s inspector.</source>
        <translation>Ces maillages ont déjà des couleurs de sommets ou une carte de lumière, et n&apos;ont pas été précalculés : %1. Pour les précalculer, changez « Précalculer » dans l&apos;inspecteur de l&apos;éditeur.</translation>
    </message>
    <message>
        <source>Turns towards</source>
        <translation>Se tourne vers</translation>
    </message>
    <message>
        <source>Play Clip</source>
        <translation>Jouer un clip</translation>
    </message>
    <message>
        <source>Raz may take &apos;%1&apos; on his way, but not if the player skips. Lead him round it.</source>
        <translation>Raz peut ramasser « %1 » en chemin, mais pas si le joueur passe la cinématique. Faites-le passer à côté.</translation>
    </message>
    <message>
        <source>Lightmaps: %1, in %2 MB.</source>
        <translation>Cartes de lumière : %1, en %2 Mo.</translation>
    </message>
    <message>
        <source>Clips imported: %L1. Window &gt; Animation plays them.</source>
        <translation>Clips importés : %L1. Fenêtre &gt; Animation les joue.</translation>
    </message>
</context>
</TS>
